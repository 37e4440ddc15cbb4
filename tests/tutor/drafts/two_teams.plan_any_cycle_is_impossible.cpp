// CAUSE: It believes any cycle makes a split impossible and gives up on meeting a seen vertex other than the parent, though even cycles can be split.
#include <queue>
#include <vector>
#include "exercises.h"
using namespace std;

vector<int> two_teams(const vector<vector<int>>& graph) {
    int V = graph.size();
    vector<int> side(V, -1);
    vector<int> par(V, -1);
    for (int s = 0; s < V; s++) {
        if (side[s] != -1)
            continue;
        queue<int> q;
        q.push(s);
        side[s] = 0;
        while (!q.empty()) {
            int u = q.front();
            q.pop();
            for (int w : graph[u]) {
                if (side[w] == -1) {
                    side[w] = 1 - side[u];
                    par[w] = u;
                    q.push(w);
                } else if (w != par[u]) { // FAULT
                    return {}; // FAULT
                }
            }
        }
    }
    return side;
}
