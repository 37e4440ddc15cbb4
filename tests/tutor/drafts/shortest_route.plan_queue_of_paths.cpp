// CAUSE: It queues a copy of the whole path for every vertex, which is quadratic on a long chain.
#include <queue>
#include <vector>

#include "exercises.h"

using namespace std;

vector<int> shortest_route(const vector<vector<int>>& graph, int start, int target) {
    queue<vector<int>> paths;  // FAULT
    vector<bool> visited(graph.size(), false);
    paths.push({start});  // FAULT
    visited[start] = true;
    while (!paths.empty()) {
        vector<int> path = paths.front();  // FAULT
        paths.pop();
        int last = path.back();
        if (last == target)
            return path;
        for (int n : graph[last]) {
            if (!visited[n]) {
                visited[n] = true;
                vector<int> longer = path;  // FAULT
                longer.push_back(n);
                paths.push(longer);  // FAULT
            }
        }
    }
    return {};
}
