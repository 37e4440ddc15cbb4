// Searches only from vertex 0, so other components get no team. Also never checks for a neighbour that is already on the same team.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<int> two_teams(const std::vector<std::vector<int>>& graph) {
    std::vector<int> colour(graph.size(), -1);
    std::queue<int> q;
    colour[0] = 0; // FAULT
    q.push(0); // FAULT
    while (!q.empty()) {
        int cur = q.front();
        q.pop();
        for (int nb : graph[cur]) {
            if (colour[nb] != -1) continue; // FAULT
            if (colour[cur] == 0)
                colour[nb] = 1;
            else
                colour[nb] = 0;
            q.push(nb);
        }
    }
    return colour;
}
