// Reads the route from the start to target out of the parents that a search left behind.
// The full contract is in exercises.h.
#include <algorithm>
#include <vector>

#include "exercises.h"

std::vector<int> follow_parents(const std::vector<int>& parent, int target) {
    if (parent[target] == -1) return {};
    std::vector<int> path = {target};
    // Only the start is its own parent.
    while (parent[path.back()] != path.back()) {
        path.push_back(parent[path.back()]);
    }
    std::reverse(path.begin(), path.end());
    return path;
}
