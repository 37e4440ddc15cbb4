// Finds the nodes of a binary tree that are exactly k edges from a given one.
// The full contract is in exercises.h.
#include <queue>
#include <stdexcept>
#include <unordered_map>
#include <vector>

#include "exercises.h"

std::vector<int> nodes_at_distance(const TreeNode* root, int target, int k) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check nodes_at_distance
    (void)root;
    (void)target;
    (void)k;
    throw std::logic_error("not started");
}
