// Counts the shortest routes from start to target.
// The full contract is in exercises.h.
#include <queue>
#include <vector>

#include "exercises.h"

long long count_routes(const std::vector<std::vector<int>>& graph, int start, int target) {
    std::vector<int> dist(graph.size(), -1);
    std::vector<long long> paths(graph.size(), 0);
    std::queue<int> queue;
    dist[start] = 0;
    paths[start] = 1;
    queue.push(start);
    while (!queue.empty()) {
        // Everything nearer has been popped, so the count for current is complete.
        const int current = queue.front();
        queue.pop();
        for (const int next : graph[current]) {
            if (dist[next] == -1) {
                dist[next] = dist[current] + 1;
                queue.push(next);
            }
            if (dist[next] == dist[current] + 1) paths[next] += paths[current];
        }
    }
    return paths[target];
}
