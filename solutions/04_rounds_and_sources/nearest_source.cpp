// Finds the distance from each vertex to its nearest source, or -1 where no source can reach it.
// The full contract is in exercises.h.
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<int> nearest_source(const std::vector<std::vector<int>>& graph,
                                const std::vector<int>& sources) {
    std::vector<int> dist(graph.size(), -1);
    std::queue<int> queue;
    // All the sources go in before the first pop, so their fronts advance together.
    for (const int source : sources) {
        dist[source] = 0;
        queue.push(source);
    }
    while (!queue.empty()) {
        const int current = queue.front();
        queue.pop();
        for (const int next : graph[current]) {
            if (dist[next] != -1) continue;
            dist[next] = dist[current] + 1;
            queue.push(next);
        }
    }
    return dist;
}
