// Finds how many levels below the root each vertex is.
// The full contract is in exercises.h.
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<int> depths(const std::vector<std::vector<int>>& children, int root) {
    std::vector<int> depth(children.size(), -1);
    std::queue<int> queue;
    depth[root] = 0;
    queue.push(root);
    // Every vertex in the queue already has its depth.
    while (!queue.empty()) {
        const int current = queue.front();
        queue.pop();
        for (const int child : children[current]) {
            depth[child] = depth[current] + 1;
            queue.push(child);
        }
    }
    return depth;
}
