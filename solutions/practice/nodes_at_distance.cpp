// Finds the nodes of a binary tree that are exactly k edges from a given one.
// The full contract is in exercises.h.
#include <queue>
#include <unordered_map>
#include <vector>

#include "exercises.h"

std::vector<int> nodes_at_distance(const TreeNode* root, int target, int k) {
    // The first search goes down from the root, and notes each node's parent.
    std::unordered_map<const TreeNode*, const TreeNode*> parent;
    const TreeNode* start = nullptr;
    std::queue<const TreeNode*> queue;
    parent[root] = nullptr;
    queue.push(root);
    while (!queue.empty()) {
        const TreeNode* node = queue.front();
        queue.pop();
        if (node->val == target) start = node;
        for (const TreeNode* child : {node->left, node->right}) {
            if (child == nullptr) continue;
            parent[child] = node;
            queue.push(child);
        }
    }

    // The second goes out from the target, both down and up.
    std::vector<int> found;
    std::unordered_map<const TreeNode*, int> dist;
    dist[start] = 0;
    queue.push(start);
    while (!queue.empty()) {
        const TreeNode* current = queue.front();
        queue.pop();
        if (dist[current] == k) found.push_back(current->val);
        const TreeNode* neighbors[] = {current->left, current->right, parent[current]};
        for (const TreeNode* next : neighbors) {
            if (next == nullptr || dist.count(next) != 0) continue;
            dist[next] = dist[current] + 1;
            queue.push(next);
        }
    }
    return found;
}
