// The helper takes visited by value, so its marks are lost and every vertex is counted as a new group.
#include <queue>
#include <vector>

#include "exercises.h"
using namespace std;

void explore(const vector<vector<int>>& g, int s, vector<bool> visited) { // FAULT
    queue<int> q;
    q.push(s);
    visited[s] = true;
    while (!q.empty()) {
        int u = q.front(); q.pop();
        for (int w : g[u]) {
            if (!visited[w]) {
                visited[w] = true;
                q.push(w);
            }
        }
    }
}

int count_groups(const vector<vector<int>>& graph) {
    int n = graph.size();
    vector<bool> visited(n, false);
    int total = 0;
    for (int i = 0; i < n; i++) {
        if (!visited[i]) {
            explore(graph, i, visited);
            total++;
        }
    }
    return total;
}
