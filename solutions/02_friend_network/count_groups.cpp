// Counts the groups of vertices that can reach each other.
// The full contract is in exercises.h.
#include <queue>
#include <vector>

#include "exercises.h"

int count_groups(const std::vector<std::vector<int>>& graph) {
    const int vertices = static_cast<int>(graph.size());
    // Shared by all the searches, so that each vertex is visited once in total.
    std::vector<bool> visited(vertices, false);
    std::queue<int> queue;
    int groups = 0;
    for (int start = 0; start < vertices; ++start) {
        if (visited[start]) continue;
        ++groups;
        visited[start] = true;
        queue.push(start);
        while (!queue.empty()) {
            const int current = queue.front();
            queue.pop();
            for (const int next : graph[current]) {
                if (visited[next]) continue;
                visited[next] = true;
                queue.push(next);
            }
        }
    }
    return groups;
}
