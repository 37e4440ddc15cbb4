// Takes the distance between two nodes to be the difference of their depths, which holds only when one is above the other.
#include <cstdlib>
#include <map>
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<int> nodes_at_distance(const TreeNode* root, int target, int k) {
    if (k == 0) return {target};
    std::map<int, int> depthOf;
    std::queue<const TreeNode*> q;
    depthOf[root->val] = 0;
    q.push(root);
    while (!q.empty()) {
        const TreeNode* n = q.front();
        q.pop();
        for (const TreeNode* kid : {n->left, n->right}) {
            if (!kid) continue;
            depthOf[kid->val] = depthOf[n->val] + 1;
            q.push(kid);
        }
    }
    int mine = depthOf[target];
    std::vector<int> found;
    for (auto& entry : depthOf) {
        if (std::abs(entry.second - mine) == k) { // FAULT
            found.push_back(entry.first);
        }
    }
    return found;
}
