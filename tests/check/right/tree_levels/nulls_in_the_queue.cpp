// Queues each depth with its node, and tests for null after the pop.
#include <queue>
#include <utility>
#include <vector>

#include "exercises.h"

std::vector<std::vector<int>> tree_levels(const TreeNode* root) {
    std::vector<std::vector<int>> levels;
    std::queue<std::pair<const TreeNode*, int>> q;
    q.emplace(root, 0);
    while (!q.empty()) {
        const auto [node, depth] = q.front();
        q.pop();
        if (!node) continue;
        levels.resize(depth + 1);
        levels[depth].push_back(node->val);
        q.emplace(node->left, depth + 1);
        q.emplace(node->right, depth + 1);
    }
    return levels;
}
