// Counts the shortest routes from start to target.
// The full contract is in exercises.h.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

long long count_routes(const std::vector<std::vector<int>>& graph, int start, int target) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check count_routes
    (void)graph;
    (void)start;
    (void)target;
    throw std::logic_error("not started");
}
