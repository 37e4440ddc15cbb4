// Lists the vertices of a tree level by level, from the root down.
// The full contract is in exercises.h.
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<int> level_order(const std::vector<std::vector<int>>& children, int root) {
    std::vector<int> order;
    std::queue<int> queue;
    queue.push(root);
    while (!queue.empty()) {
        const int current = queue.front();
        queue.pop();
        order.push_back(current);
        // Children join at the back, behind whatever is left of their parent's layer.
        for (const int child : children[current]) {
            queue.push(child);
        }
    }
    return order;
}
