// CAUSE: It queues a vertex once for every shortest path to it and counts arrivals, so the work grows with the number of paths.
#include <climits>
#include <queue>
#include <vector>

#include "exercises.h"

using namespace std;

long long count_routes(const vector<vector<int>>& graph, int start, int target) {
    vector<int> best(graph.size(), INT_MAX);
    long long total = 0;
    queue<int> q;
    q.push(start);
    best[start] = 0;
    while (!q.empty()) {
        int v = q.front();
        q.pop();
        if (v == target) {
            total++;  // FAULT
            continue;
        }
        for (int w : graph[v]) {
            if (best[v] + 1 <= best[w]) {  // FAULT
                best[w] = best[v] + 1;
                q.push(w);  // FAULT
            }
        }
    }
    return total;
}
