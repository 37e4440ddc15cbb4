// CAUSE: It returns which source is nearest instead of how far away it is.
#include <queue>
#include <vector>

#include "exercises.h"

using namespace std;

vector<int> nearest_source(const vector<vector<int>>& graph, const vector<int>& sources) {
    vector<int> nearest(graph.size(), -1);
    queue<int> q;
    for (int s : sources) {
        nearest[s] = s;  // FAULT
        q.push(s);
    }
    while (!q.empty()) {
        int town = q.front();
        q.pop();
        for (int n : graph[town]) {
            if (nearest[n] == -1) {
                nearest[n] = nearest[town];  // FAULT
                q.push(n);
            }
        }
    }
    return nearest;
}
