// One vector for this level, and one for the next.
#include <vector>

#include "exercises.h"

std::vector<std::vector<int>> tree_levels(const TreeNode* root) {
    std::vector<std::vector<int>> levels;
    std::vector<const TreeNode*> now;
    if (root) now.push_back(root);
    while (!now.empty()) {
        std::vector<const TreeNode*> next;
        levels.emplace_back();
        for (const TreeNode* node : now) {
            levels.back().push_back(node->val);
            if (node->left) next.push_back(node->left);
            if (node->right) next.push_back(node->right);
        }
        now = next;
    }
    return levels;
}
