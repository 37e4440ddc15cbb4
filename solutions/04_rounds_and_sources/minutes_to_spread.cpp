// Finds the minute at which the last vertex hears a rumour, or -1 if some vertex never does.
// The full contract is in exercises.h.
#include <cstddef>
#include <queue>
#include <vector>

#include "exercises.h"

int minutes_to_spread(const std::vector<std::vector<int>>& graph, const std::vector<int>& sources) {
    std::vector<bool> visited(graph.size(), false);
    std::queue<int> queue;
    for (const int source : sources) {
        visited[source] = true;
        queue.push(source);
    }
    std::size_t heard = sources.size();
    int minutes = 0;
    // Stop as soon as everyone has heard: one more round would tell nobody anything.
    while (!queue.empty() && heard < graph.size()) {
        const std::size_t round_size = queue.size();
        for (std::size_t i = 0; i < round_size; ++i) {
            const int current = queue.front();
            queue.pop();
            for (const int next : graph[current]) {
                if (visited[next]) continue;
                visited[next] = true;
                ++heard;
                queue.push(next);
            }
        }
        ++minutes;
    }
    return heard == graph.size() ? minutes : -1;
}
