// Finds a cycle in an undirected graph, or returns an empty vector.
// The full contract is in exercises.h.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<int> find_cycle(const std::vector<std::vector<int>>& graph) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check find_cycle
    (void)graph;
    throw std::logic_error("not started");
}
