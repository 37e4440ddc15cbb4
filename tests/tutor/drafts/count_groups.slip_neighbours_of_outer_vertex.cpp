// CAUSE: The search reads the neighbours of the outer loop's vertex i instead of the vertex just popped.
#include <queue>
#include <vector>
#include "exercises.h"
using namespace std;

int count_groups(const vector<vector<int>>& graph) {
    int cnt = 0;
    vector<bool> checked(graph.size());
    for (int i = 0; i < (int)graph.size(); i++) {
        if (checked[i])
            continue;
        cnt++;
        queue<int> q;
        q.push(i);
        checked[i] = true;
        while (!q.empty()) {
            int u = q.front();
            q.pop();
            for (int v : graph[i]) { // FAULT
                if (!checked[v]) {
                    checked[v] = true;
                    q.push(v);
                }
            }
        }
    }
    return cnt;
}
