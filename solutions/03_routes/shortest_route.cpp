// Finds a route from start to target with the fewest edges.
// The full contract is in exercises.h.
#include <algorithm>
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<int> shortest_route(const std::vector<std::vector<int>>& graph, int start, int target) {
    // A vertex has been visited once it has a parent.
    std::vector<int> parent(graph.size(), -1);
    std::queue<int> queue;
    parent[start] = start;
    queue.push(start);
    while (!queue.empty()) {
        const int current = queue.front();
        queue.pop();
        if (current == target) break;
        for (const int next : graph[current]) {
            if (parent[next] != -1) continue;
            parent[next] = current;
            queue.push(next);
        }
    }

    if (parent[target] == -1) return {};
    std::vector<int> path = {target};
    while (path.back() != start) {
        path.push_back(parent[path.back()]);
    }
    std::reverse(path.begin(), path.end());
    return path;
}
