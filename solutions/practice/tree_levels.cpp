// Lists the values of a binary tree, level by level.
// The full contract is in exercises.h.
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<std::vector<int>> tree_levels(const TreeNode* root) {
    std::vector<std::vector<int>> levels;
    std::queue<const TreeNode*> queue;
    if (root != nullptr) queue.push(root);
    while (!queue.empty()) {
        const int waiting = static_cast<int>(queue.size());
        std::vector<int> level;
        for (int i = 0; i < waiting; ++i) {
            const TreeNode* node = queue.front();
            queue.pop();
            level.push_back(node->val);
            if (node->left != nullptr) queue.push(node->left);
            if (node->right != nullptr) queue.push(node->right);
        }
        levels.push_back(level);
    }
    return levels;
}
