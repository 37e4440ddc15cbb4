// CAUSE: It queues the right child before the left, so each level comes out backwards.
#include <queue>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

vector<vector<int>> tree_levels(const TreeNode* root) {
    vector<vector<int>> out;
    if (!root)
        return out;
    queue<pair<const TreeNode*, size_t>> q;
    q.push({root, 0});
    while (!q.empty()) {
        auto [node, depth] = q.front();
        q.pop();
        if (depth == out.size())
            out.push_back({});
        out[depth].push_back(node->val);
        if (node->right)  // FAULT
            q.push({node->right, depth + 1});  // FAULT
        if (node->left)  // FAULT
            q.push({node->left, depth + 1});  // FAULT
    }
    return out;
}
