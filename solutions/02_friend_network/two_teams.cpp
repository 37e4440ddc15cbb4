// Puts each vertex on team 0 or 1 so that neighbours are always opponents, if that can be done.
// The full contract is in exercises.h.
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<int> two_teams(const std::vector<std::vector<int>>& graph) {
    const int vertices = static_cast<int>(graph.size());
    std::vector<int> team(vertices, -1);
    std::queue<int> queue;
    for (int start = 0; start < vertices; ++start) {
        if (team[start] != -1) continue;
        // The only free choice in this group: every other team follows from it.
        team[start] = 0;
        queue.push(start);
        while (!queue.empty()) {
            const int current = queue.front();
            queue.pop();
            for (const int next : graph[current]) {
                if (team[next] == team[current]) return {};
                if (team[next] != -1) continue;
                team[next] = 1 - team[current];
                queue.push(next);
            }
        }
    }
    return team;
}
