// Groups the vertices by their distance from start.
// The full contract is in exercises.h.
#include <cstddef>
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<std::vector<int>> layers(const std::vector<std::vector<int>>& graph, int start) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check layers
    (void)graph;
    (void)start;
    throw std::logic_error("not started");
}
