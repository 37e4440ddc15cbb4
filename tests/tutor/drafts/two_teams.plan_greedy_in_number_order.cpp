// Picks teams in number order instead of spreading along edges, so two early free choices can clash and a graph that can be split is refused.
#include <vector>

#include "exercises.h"

std::vector<int> two_teams(const std::vector<std::vector<int>>& graph) {
    std::vector<int> side(graph.size(), -1);
    for (std::size_t p = 0; p < graph.size(); ++p) { // FAULT
        bool nextToRed = false;
        bool nextToBlue = false;
        for (int other : graph[p]) {
            if (side[other] == 0) nextToRed = true;
            if (side[other] == 1) nextToBlue = true;
        }
        if (nextToRed && nextToBlue) {
            return {};
        }
        side[p] = nextToRed ? 1 : 0; // FAULT
    }
    return side;
}
