// Lists the vertices of a tree level by level, from the root down.
// The full contract is in exercises.h.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<int> level_order(const std::vector<std::vector<int>>& children, int root) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check level_order
    (void)children;
    (void)root;
    throw std::logic_error("not started");
}
