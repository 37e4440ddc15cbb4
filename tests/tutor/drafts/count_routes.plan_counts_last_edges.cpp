// CAUSE: It counts the target's neighbours that are one step nearer the start, as if each stood for one path, instead of adding up the paths that reach them.
#include <queue>
#include <vector>
#include "exercises.h"

long long count_routes(const std::vector<std::vector<int>>& graph, int start, int target) {
    if (start == target) {
        return 1;
    }
    std::vector<int> d(graph.size(), -1);
    std::queue<int> line;
    d[start] = 0;
    line.push(start);
    long long found = 0;
    while (!line.empty()) {
        int at = line.front();
        line.pop();
        for (int to : graph[at]) {
            if (d[to] < 0) {
                d[to] = d[at] + 1;
                line.push(to);
            }
            if (to == target && d[to] == d[at] + 1) { // FAULT
                found++; // FAULT
            }
        }
    }
    return found;
}
