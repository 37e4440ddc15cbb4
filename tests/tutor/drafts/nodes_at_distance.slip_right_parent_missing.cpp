// CAUSE: It records the parent of left children only, so the search cannot go up from a right child.
#include <queue>
#include <unordered_map>
#include <vector>

#include "exercises.h"

using namespace std;

vector<int> nodes_at_distance(const TreeNode* root, int target, int k) {
    unordered_map<const TreeNode*, const TreeNode*> parentOf;
    const TreeNode* origin = root;
    queue<const TreeNode*> q;
    q.push(root);
    while (!q.empty()) {
        auto cur = q.front();
        q.pop();
        if (cur->val == target)
            origin = cur;
        if (cur->left) {
            parentOf[cur->left] = cur;
            q.push(cur->left);
        }
        if (cur->right) {  // FAULT
            q.push(cur->right);  // FAULT
        }
    }
    unordered_map<const TreeNode*, int> dist;
    dist[origin] = 0;
    q.push(origin);
    vector<int> res;
    while (!q.empty()) {
        auto cur = q.front();
        q.pop();
        int d = dist[cur];
        if (d == k)
            res.push_back(cur->val);
        const TreeNode* around[] = {cur->left, cur->right, parentOf[cur]};
        for (auto nb : around) {
            if (nb && !dist.count(nb)) {
                dist[nb] = d + 1;
                q.push(nb);
            }
        }
    }
    return res;
}
