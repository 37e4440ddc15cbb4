// Numbers the nodes. Those above the target get their distances first, and the rest follow.
#include <vector>

#include "exercises.h"

std::vector<int> nodes_at_distance(const TreeNode* root, int target, int k) {
    std::vector<const TreeNode*> nodes = {root};
    std::vector<int> parent = {-1};
    int start = 0;
    for (int i = 0; i < static_cast<int>(nodes.size()); ++i) {
        if (nodes[i]->val == target) start = i;
        for (const TreeNode* child : {nodes[i]->left, nodes[i]->right}) {
            if (!child) continue;
            nodes.push_back(child);
            parent.push_back(i);
        }
    }
    std::vector<int> dist(nodes.size(), -1);
    for (int i = start, d = 0; i != -1; i = parent[i]) dist[i] = d++;
    std::vector<int> found;
    for (int i = 0; i < static_cast<int>(nodes.size()); ++i) {
        if (dist[i] == -1) dist[i] = dist[parent[i]] + 1;
        if (dist[i] == k) found.push_back(nodes[i]->val);
    }
    return found;
}
