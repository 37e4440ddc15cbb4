// Finds the fewest edges from start to each vertex, or -1 where there is no route.
// The full contract is in exercises.h.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<int> distances(const std::vector<std::vector<int>>& graph, int start) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check distances
    (void)graph;
    (void)start;
    throw std::logic_error("not started");
}
