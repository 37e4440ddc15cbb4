// Copies the count of the current vertex into an int, which cuts off large counts.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

long long count_routes(const std::vector<std::vector<int>>& graph, int start, int target) {
    const int n = graph.size();
    std::vector<int> level(n, -1);
    std::vector<long long> paths(n, 0);
    std::queue<int> frontier;
    level[start] = 0;
    paths[start] = 1;
    frontier.push(start);
    while (!frontier.empty()) {
        int node = frontier.front();
        frontier.pop();
        int myLevel = level[node];
        int myPaths = paths[node]; // FAULT
        for (int adj : graph[node]) {
            if (level[adj] == -1) {
                level[adj] = myLevel + 1;
                frontier.push(adj);
            }
            if (level[adj] == myLevel + 1) {
                paths[adj] += myPaths;
            }
        }
    }
    return paths[target];
}
