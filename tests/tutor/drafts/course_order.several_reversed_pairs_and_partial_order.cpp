// CAUSE: Each pair is read as b before a, and when there is a cycle the partial order is returned instead of an empty vector.
#include <queue>
#include <utility>
#include <vector>
#include "exercises.h"
using namespace std;

vector<int> course_order(int courses, const vector<pair<int, int>>& before) {
    vector<vector<int>> adj(courses);
    vector<int> indeg(courses, 0);
    for (auto& pre : before) {
        adj[pre.second].push_back(pre.first); // FAULT
        indeg[pre.first]++; // FAULT
    }
    queue<int> ready;
    for (int i = 0; i < courses; i++)
        if (indeg[i] == 0)
            ready.push(i);
    vector<int> topo;
    while (!ready.empty()) {
        int t = ready.front();
        ready.pop();
        topo.push_back(t);
        for (int x : adj[t]) {
            indeg[x]--;
            if (indeg[x] == 0)
                ready.push(x);
        }
    } // FAULT
    return topo; // FAULT
}
