// CAUSE: On another equally short arrival it adds 1 instead of the current vertex's count.
#include <queue>
#include <vector>

#include "exercises.h"

long long count_routes(const std::vector<std::vector<int>>& graph, int start, int target) {
    int n = graph.size();
    std::vector<int> dist(n, -1);
    std::vector<long long> cnt(n, 0);
    std::queue<int> q;
    dist[start] = 0;
    cnt[start] = 1;
    q.push(start);
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        for (int y : graph[x]) {
            if (dist[y] == -1) {
                dist[y] = dist[x] + 1;
                cnt[y] = cnt[x];
                q.push(y);
            } else if (dist[y] == dist[x] + 1) {
                cnt[y]++;  // FAULT
            }
        }
    }
    return cnt[target];
}
