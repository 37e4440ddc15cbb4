// CAUSE: The result is created with V zeros and then appended to, and the search starts from vertex 0 instead of root.
#include <queue>
#include <vector>
#include "exercises.h"

std::vector<int> level_order(const std::vector<std::vector<int>>& children, int root) {
    std::vector<int> list(children.size()); // FAULT
    std::queue<int> nodes;
    nodes.push(0); // FAULT
    while (nodes.empty() == false) {
        int first = nodes.front();
        nodes.pop();
        list.push_back(first);
        for (unsigned i = 0; i < children[first].size(); i++) {
            nodes.push(children[first][i]);
        }
    }
    return list;
}
