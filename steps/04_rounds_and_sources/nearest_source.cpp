// Finds the distance from each vertex to its nearest source, or -1 where no source can reach it.
// The full contract is in exercises.h.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<int> nearest_source(const std::vector<std::vector<int>>& graph,
                                const std::vector<int>& sources) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check nearest_source
    (void)graph;
    (void)sources;
    throw std::logic_error("not started");
}
