// CAUSE: It searches from the target only down to children and never up to parents, so it misses every node outside the target's subtree.
#include <queue>
#include <utility>
#include <vector>
#include "exercises.h"

std::vector<int> nodes_at_distance(const TreeNode* root, int target, int k) {
    const TreeNode* found = nullptr;
    std::queue<const TreeNode*> search;
    search.push(root);
    while (!search.empty()) {
        const TreeNode* temp = search.front();
        search.pop();
        if (temp->val == target)
            found = temp;
        if (temp->left != nullptr)
            search.push(temp->left);
        if (temp->right != nullptr)
            search.push(temp->right);
    }
    std::vector<int> output;
    std::queue<std::pair<const TreeNode*, int>> q;
    q.push({found, 0});
    while (!q.empty()) {
        const TreeNode* temp = q.front().first;
        int dist = q.front().second;
        q.pop();
        if (dist == k) {
            output.push_back(temp->val);
            continue;
        }
        if (temp->left != nullptr) // FAULT
            q.push({temp->left, dist + 1}); // FAULT
        if (temp->right != nullptr) // FAULT
            q.push({temp->right, dist + 1}); // FAULT
    }
    return output;
}
