// Finds a cycle in an undirected graph, or returns an empty vector.
// The full contract is in exercises.h.
#include <queue>
#include <vector>

#include "exercises.h"

// The cycle that the edge from a to b makes with the BFS tree.
std::vector<int> cycle_through(int a, int b, const std::vector<int>& parent,
                               const std::vector<int>& dist) {
    std::vector<int> from_a;
    std::vector<int> from_b;
    while (a != b) {
        if (dist[a] >= dist[b]) {
            from_a.push_back(a);
            a = parent[a];
        } else {
            from_b.push_back(b);
            b = parent[b];
        }
    }
    from_a.push_back(a);  // where the two paths meet
    from_a.insert(from_a.end(), from_b.rbegin(), from_b.rend());
    return from_a;
}

std::vector<int> find_cycle(const std::vector<std::vector<int>>& graph) {
    const int vertices = static_cast<int>(graph.size());
    std::vector<int> dist(vertices, -1);
    std::vector<int> parent(vertices, -1);
    std::queue<int> queue;
    for (int start = 0; start < vertices; ++start) {
        if (dist[start] != -1) continue;
        dist[start] = 0;
        queue.push(start);
        while (!queue.empty()) {
            const int current = queue.front();
            queue.pop();
            for (const int next : graph[current]) {
                if (next == parent[current]) continue;
                if (dist[next] != -1) return cycle_through(current, next, parent, dist);
                dist[next] = dist[current] + 1;
                parent[next] = current;
                queue.push(next);
            }
        }
    }
    return {};
}
