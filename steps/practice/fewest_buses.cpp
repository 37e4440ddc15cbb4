// Finds the fewest buses that take you from one stop to another, or returns -1.
// The full contract is in exercises.h.
#include <queue>
#include <stdexcept>
#include <unordered_map>
#include <vector>

#include "exercises.h"

int fewest_buses(const std::vector<std::vector<int>>& lines, int start, int target) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check fewest_buses
    (void)lines;
    (void)start;
    (void)target;
    throw std::logic_error("not started");
}
