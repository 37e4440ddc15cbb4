// CAUSE: It reads the back of the queue while popping the front, and it records only children, so the root is missing.
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<int> level_order(const std::vector<std::vector<int>>& tree, int root) {
    std::vector<int> visitedOrder;  // FAULT
    std::queue<int> pending;
    pending.push(root);  // FAULT
    while (!pending.empty()) {
        int top = pending.back();  // FAULT
        pending.pop();
        for (unsigned i = 0; i < tree[top].size(); i++) {
            visitedOrder.push_back(tree[top][i]);  // FAULT
            pending.push(tree[top][i]);
        }
    }
    return visitedOrder;
}
