// CAUSE: It builds and scans a full distance table for every group, which is quadratic when there are many groups.
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<int> bfs_from(const std::vector<std::vector<int>>& graph, int s) {
    std::vector<int> dist(graph.size(), -1);  // FAULT
    dist[s] = 0;
    std::queue<int> q;
    q.push(s);
    while (!q.empty()) {
        int a = q.front();
        q.pop();
        for (int b : graph[a]) {
            if (dist[b] == -1) {
                dist[b] = dist[a] + 1;
                q.push(b);
            }
        }
    }
    return dist;
}

int count_groups(const std::vector<std::vector<int>>& graph) {
    int n = graph.size();
    std::vector<bool> grouped(n, false);
    int groups = 0;
    for (int i = 0; i < n; i++) {
        if (grouped[i])
            continue;
        groups++;
        std::vector<int> dist = bfs_from(graph, i);  // FAULT
        for (int j = 0; j < n; j++) {  // FAULT
            if (dist[j] != -1)  // FAULT
                grouped[j] = true;  // FAULT
        }
    }
    return groups;
}
