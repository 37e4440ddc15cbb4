// Returns every vertex taken from the queue before the target as if that were the path. It keeps no parents.
#include <queue>
#include <unordered_set>
#include <vector>

#include "exercises.h"

std::vector<int> shortest_route(const std::vector<std::vector<int>>& graph, int start, int target) {
    std::vector<int> route;
    std::unordered_set<int> been = {start};
    std::queue<int> next_up;
    next_up.push(start);
    while (!next_up.empty()) {
        int here = next_up.front();
        next_up.pop();
        route.push_back(here); // FAULT
        if (here == target) {
            return route; // FAULT
        }
        for (int there : graph[here]) {
            if (been.count(there)) continue;
            been.insert(there);
            next_up.push(there);
        }
    }
    return {};
}
