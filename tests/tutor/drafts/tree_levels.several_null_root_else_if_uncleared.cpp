// A null root is queued and then read. The else skips a right child when there is a left one, and the row is never cleared between levels.
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<std::vector<int>> tree_levels(const TreeNode* root) {
    std::vector<std::vector<int>> table;
    std::vector<int> row; // FAULT
    std::queue<const TreeNode*> nodes;
    nodes.push(root); // FAULT
    while (!nodes.empty()) {
        int howMany = nodes.size();
        for (int i = 0; i < howMany; i++) {
            const TreeNode* node = nodes.front();
            nodes.pop();
            row.push_back(node->val);
            if (node->left != nullptr) {
                nodes.push(node->left);
            } else if (node->right != nullptr) { // FAULT
                nodes.push(node->right);
            }
        }
        table.push_back(row); // FAULT
    }
    return table;
}
