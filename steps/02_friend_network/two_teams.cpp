// Puts each vertex on team 0 or 1 so that neighbours are always opponents, if that can be done.
// The full contract is in exercises.h.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<int> two_teams(const std::vector<std::vector<int>>& graph) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check two_teams
    (void)graph;
    throw std::logic_error("not started");
}
