// CAUSE: A child's depth is computed from its own entry instead of its parent's, so every vertex below the root gets 1.
#include <queue>
#include <vector>
#include "exercises.h"

std::vector<int> depths(const std::vector<std::vector<int>>& children, int root) {
    std::vector<int> level(children.size(), 0);
    std::queue<int> pending;
    pending.push(root);
    while (!pending.empty()) {
        int p = pending.front();
        pending.pop();
        for (int c : children[p]) {
            level[c] = level[c] + 1; // FAULT
            pending.push(c);
        }
    }
    return level;
}
