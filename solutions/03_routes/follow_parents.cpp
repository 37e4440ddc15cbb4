// Reads the route from the start to target out of the parents that a search left behind.
// The full contract is in exercises.h.
#include <algorithm>
#include <vector>

#include "exercises.h"

std::vector<int> follow_parents(const std::vector<int>& parent, int target) {
    if (parent[target] == -1) return {};
    std::vector<int> route = {target};
    // Only the start is its own parent.
    while (parent[route.back()] != route.back()) {
        route.push_back(parent[route.back()]);
    }
    std::reverse(route.begin(), route.end());
    return route;
}
