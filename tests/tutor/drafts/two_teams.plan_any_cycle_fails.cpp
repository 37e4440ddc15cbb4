// CAUSE: It gives up on any cycle, although an even cycle can be split.
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<int> two_teams(const std::vector<std::vector<int>>& graph) {
    int n = graph.size();
    std::vector<int> side(n, -1);
    std::vector<int> from(n, -1);
    for (int first = 0; first < n; first++) {
        if (side[first] != -1)
            continue;
        side[first] = 0;
        std::queue<int> q;
        q.push(first);
        while (!q.empty()) {
            int p = q.front();
            q.pop();
            for (int other : graph[p]) {
                if (side[other] == -1) {
                    side[other] = 1 - side[p];
                    from[other] = p;
                    q.push(other);
                } else if (other != from[p]) {  // FAULT
                    return std::vector<int>();  // FAULT
                }
            }
        }
    }
    return side;
}
