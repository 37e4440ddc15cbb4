// Lists the values of a binary tree, level by level.
// The full contract is in exercises.h.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<std::vector<int>> tree_levels(const TreeNode* root) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check tree_levels
    (void)root;
    throw std::logic_error("not started");
}
