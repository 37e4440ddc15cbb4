// CAUSE: A null root is queued and dereferenced, and an else-if skips the right child whenever there is a left one.
#include <queue>
#include <vector>
#include "exercises.h"
using namespace std;

vector<vector<int>> tree_levels(const TreeNode* root) {
    vector<vector<int>> res;
    queue<const TreeNode*> q; // FAULT
    q.push(root); // FAULT
    while (!q.empty()) {
        int sz = q.size();
        vector<int> level;
        for (int i = 0; i < sz; i++) {
            const TreeNode* node = q.front();
            q.pop();
            level.push_back(node->val);
            if (node->left) {
                q.push(node->left);
            } else if (node->right) { // FAULT
                q.push(node->right);
            }
        }
        res.push_back(level);
    }
    return res;
}
