// Finds the fewest edges from start to each vertex, or -1 where there is no route.
// The full contract is in exercises.h.
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<int> distances(const std::vector<std::vector<int>>& graph, int start) {
    std::vector<int> dist(graph.size(), -1);
    std::queue<int> queue;
    dist[start] = 0;
    queue.push(start);
    while (!queue.empty()) {
        const int current = queue.front();
        queue.pop();
        for (const int next : graph[current]) {
            if (dist[next] != -1) continue;
            // Marked as it is pushed, so no vertex joins the queue twice.
            dist[next] = dist[current] + 1;
            queue.push(next);
        }
    }
    return dist;
}
