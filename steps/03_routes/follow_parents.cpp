// Reads the route from the start to target out of the parents that a search left behind.
// The full contract is in exercises.h.
#include <algorithm>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<int> follow_parents(const std::vector<int>& parent, int target) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check follow_parents
    (void)parent;
    (void)target;
    throw std::logic_error("not started");
}
