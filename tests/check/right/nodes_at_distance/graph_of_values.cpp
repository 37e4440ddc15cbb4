// Turns the tree into adjacency lists of values, and goes k layers out.
#include <map>
#include <set>
#include <vector>

#include "exercises.h"

std::vector<int> nodes_at_distance(const TreeNode* root, int target, int k) {
    std::map<int, std::vector<int>> graph;
    std::vector<const TreeNode*> stack = {root};
    while (!stack.empty()) {
        const TreeNode* node = stack.back();
        stack.pop_back();
        for (const TreeNode* child : {node->left, node->right}) {
            if (!child) continue;
            graph[node->val].push_back(child->val);
            graph[child->val].push_back(node->val);
            stack.push_back(child);
        }
    }
    std::set<int> visited = {target};
    std::vector<int> layer = {target};
    for (; k > 0 && !layer.empty(); --k) {
        std::vector<int> next;
        for (const int value : layer) {
            for (const int other : graph[value]) {
                if (visited.insert(other).second) next.push_back(other);
            }
        }
        layer = next;
    }
    return layer;
}
