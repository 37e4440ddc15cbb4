// Counts the groups of vertices that can reach each other.
// The full contract is in exercises.h.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

int count_groups(const std::vector<std::vector<int>>& graph) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check count_groups
    (void)graph;
    throw std::logic_error("not started");
}
