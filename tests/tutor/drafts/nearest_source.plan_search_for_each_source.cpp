// Runs a whole separate search from every source and keeps the minimum, which is far too slow with many sources.
#include <queue>
#include <vector>

#include "exercises.h"
using std::vector;

vector<int> fromOne(const vector<vector<int>>& graph, int s) {
    vector<int> d(graph.size(), -1);
    std::queue<int> q;
    q.push(s);
    d[s] = 0;
    while (!q.empty()) {
        int a = q.front();
        q.pop();
        for (int b : graph[a]) {
            if (d[b] != -1) continue;
            d[b] = d[a] + 1;
            q.push(b);
        }
    }
    return d;
}

vector<int> nearest_source(const vector<vector<int>>& graph, const vector<int>& sources) {
    vector<int> best(graph.size(), -1);
    for (int s : sources) { // FAULT
        vector<int> d = fromOne(graph, s); // FAULT
        for (std::size_t v = 0; v < d.size(); v++) {
            if (d[v] == -1) continue;
            if (best[v] == -1 || d[v] < best[v]) best[v] = d[v];
        }
    }
    return best;
}
