// CAUSE: It uses 0 for not visited, so sources are overwritten and unreachable vertices stay 0, and its loop leaves out the last source.
#include <queue>
#include <vector>

#include "exercises.h"

using namespace std;

vector<int> nearest_source(const vector<vector<int>>& graph, const vector<int>& sources) {
    vector<int> dis(graph.size());  // FAULT
    queue<int> q;
    for (size_t i = 0; i < sources.size() - 1; i++)  // FAULT
        q.push(sources[i]);
    while (q.size()) {
        int f = q.front();
        q.pop();
        for (auto x : graph[f]) {
            if (dis[x] == 0) {  // FAULT
                dis[x] = dis[f] + 1;
                q.push(x);
            }
        }
    }
    return dis;
}
