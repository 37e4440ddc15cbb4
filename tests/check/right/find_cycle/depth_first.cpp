// A depth-first search with a stack of its own, which is the path so far.
#include <vector>

#include "exercises.h"

std::vector<int> find_cycle(const std::vector<std::vector<int>>& graph) {
    const int n = static_cast<int>(graph.size());
    std::vector<int> place(n, -1), tried(n, 0), path;
    for (int start = 0; start < n; ++start) {
        if (place[start] != -1) continue;
        place[start] = 0;
        path.push_back(start);
        while (!path.empty()) {
            const int v = path.back();
            if (tried[v] == static_cast<int>(graph[v].size())) {
                path.pop_back();
                continue;
            }
            const int next = graph[v][tried[v]++];
            if (place[next] == -1) {
                place[next] = static_cast<int>(path.size());
                path.push_back(next);
            } else if (place[next] < place[v] - 1) {
                return {path.begin() + place[next], path.end()};
            }
        }
    }
    return {};
}
