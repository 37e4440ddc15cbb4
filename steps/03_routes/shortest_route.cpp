// Finds a route from start to target with the fewest edges.
// The full contract is in exercises.h.
#include <algorithm>
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<int> shortest_route(const std::vector<std::vector<int>>& graph, int start, int target) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check shortest_route
    (void)graph;
    (void)start;
    (void)target;
    throw std::logic_error("not started");
}
