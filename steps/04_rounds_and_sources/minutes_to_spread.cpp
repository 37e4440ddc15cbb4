// Finds the minute at which the last vertex hears a rumour, or -1 if some vertex never does.
// The full contract is in exercises.h.
#include <cstddef>
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

int minutes_to_spread(const std::vector<std::vector<int>>& graph, const std::vector<int>& sources) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check minutes_to_spread
    (void)graph;
    (void)sources;
    throw std::logic_error("not started");
}
