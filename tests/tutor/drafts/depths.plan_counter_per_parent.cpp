// Keeps one level counter and raises it for every vertex that has children, as if each layer held only one parent.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<int> depths(const std::vector<std::vector<int>>& children, int root) {
    std::vector<int> result(children.size(), 0);
    std::queue<int> waiting;
    waiting.push(root);
    int level = 0;
    while (!waiting.empty()) {
        int current = waiting.front();
        waiting.pop();
        if (!children[current].empty()) { // FAULT
            level++; // FAULT
        }
        for (int child : children[current]) {
            result[child] = level; // FAULT
            waiting.push(child);
        }
    }
    return result;
}
