// Groups the vertices by their distance from start.
// The full contract is in exercises.h.
#include <cstddef>
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<std::vector<int>> layers(const std::vector<std::vector<int>>& graph, int start) {
    std::vector<std::vector<int>> result;
    std::vector<bool> visited(graph.size(), false);
    std::queue<int> queue;
    visited[start] = true;
    queue.push(start);
    while (!queue.empty()) {
        // At this moment the queue holds one whole layer and nothing else.
        const std::size_t round_size = queue.size();
        std::vector<int> layer;
        for (std::size_t i = 0; i < round_size; ++i) {
            const int current = queue.front();
            queue.pop();
            layer.push_back(current);
            for (const int next : graph[current]) {
                if (visited[next]) continue;
                visited[next] = true;
                queue.push(next);
            }
        }
        result.push_back(layer);
    }
    return result;
}
