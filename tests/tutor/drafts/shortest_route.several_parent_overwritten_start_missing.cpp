// Marks a vertex only when it is popped, so a later, longer way overwrites its parent. Also leaves the start out of the path.
#include <algorithm>
#include <map>
#include <queue>
#include <vector>

#include "exercises.h"
using namespace std;

vector<int> shortest_route(const vector<vector<int>>& graph, int start, int target) {
    vector<bool> done(graph.size());
    map<int, int> cameFrom;
    queue<int> q;
    q.push(start);
    while (!q.empty()) {
        int u = q.front();
        q.pop();
        if (done[u]) continue;
        done[u] = true; // FAULT
        for (int v : graph[u]) {
            if (!done[v]) { // FAULT
                cameFrom[v] = u; // FAULT
                q.push(v);
            }
        }
    }
    vector<int> path;
    if (!done[target]) return path;
    for (int x = target; x != start; x = cameFrom[x]) { // FAULT
        path.push_back(x);
    }
    reverse(path.begin(), path.end()); // FAULT
    return path;
}
