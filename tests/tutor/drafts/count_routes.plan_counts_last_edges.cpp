// Counts the target's neighbours that are one step nearer the start, as if only one shortest path led to each of them.
#include <queue>
#include <vector>

#include "exercises.h"

static std::vector<int> bfs(const std::vector<std::vector<int>>& g, int from) {
    std::vector<int> d(g.size(), -1);
    std::queue<int> q;
    d[from] = 0;
    q.push(from);
    while (!q.empty()) {
        int v = q.front();
        q.pop();
        for (int w : g[v]) {
            if (d[w] < 0) {
                d[w] = d[v] + 1;
                q.push(w);
            }
        }
    }
    return d;
}

long long count_routes(const std::vector<std::vector<int>>& graph, int start, int target) {
    if (start == target) return 1;
    std::vector<int> d = bfs(graph, start);
    if (d[target] == -1) return 0;
    long long routes = 0;
    for (int w : graph[target]) { // FAULT
        if (d[w] == d[target] - 1) routes++; // FAULT
    }
    return routes;
}
