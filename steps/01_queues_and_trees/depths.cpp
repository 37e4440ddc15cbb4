// Finds how many levels below the root each vertex is.
// The full contract is in exercises.h.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<int> depths(const std::vector<std::vector<int>>& children, int root) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check depths
    (void)children;
    (void)root;
    throw std::logic_error("not started");
}
