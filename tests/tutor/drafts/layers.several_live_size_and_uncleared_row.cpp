// CAUSE: The round's loop compares with the queue's changing size instead of a saved one, and the row is never cleared between rounds.
#include <queue>
#include <vector>
#include "exercises.h"
using namespace std;

vector<vector<int>> layers(const vector<vector<int>>& graph, int start) {
    vector<vector<int>> all;
    vector<int> ring; // FAULT
    vector<int> marked(graph.size(), 0);
    queue<int> Q;
    Q.push(start);
    marked[start] = 1;
    while (!Q.empty()) {
        for (size_t i = 0; i < Q.size(); i++) { // FAULT
            int v = Q.front();
            Q.pop();
            ring.push_back(v);
            for (int u : graph[v]) {
                if (marked[u] == 0) {
                    marked[u] = 1;
                    Q.push(u);
                }
            }
        }
        all.push_back(ring); // FAULT
    } // FAULT
    return all;
}
