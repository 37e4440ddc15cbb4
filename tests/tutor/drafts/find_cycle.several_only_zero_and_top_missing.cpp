// Searches only the component of vertex 0. Also leaves out the vertex where the two paths meet.
#include <queue>
#include <vector>

#include "exercises.h"
using namespace std;

vector<int> joinUp(int a, int b, const vector<int>& par, const vector<int>& dep) {
    vector<int> one, two;
    while (a != b) {
        if (dep[a] >= dep[b]) {
            one.push_back(a);
            a = par[a];
        } else {
            two.push_back(b);
            b = par[b];
        }
    }
    one.insert(one.end(), two.rbegin(), two.rend()); // FAULT
    return one;
}

vector<int> find_cycle(const vector<vector<int>>& graph) {
    vector<int> par(graph.size(), -1);
    vector<int> dep(graph.size(), -1);
    queue<int> q;
    q.push(0); // FAULT
    dep[0] = 0; // FAULT
    while (!q.empty()) {
        int a = q.front();
        q.pop();
        for (int b : graph[a]) {
            if (b == par[a]) continue;
            if (dep[b] >= 0) return joinUp(a, b, par, dep);
            dep[b] = dep[a] + 1;
            par[b] = a;
            q.push(b);
        }
    }
    return vector<int>();
}
