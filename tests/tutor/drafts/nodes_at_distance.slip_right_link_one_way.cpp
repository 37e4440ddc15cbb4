// The link from a right child back to its parent is added to the parent's list again, so the search cannot go up from a right child.
#include <queue>
#include <unordered_map>
#include <vector>

#include "exercises.h"
using namespace std;

vector<int> nodes_at_distance(const TreeNode* root, int target, int k) {
    unordered_map<int, vector<int>> adj;
    vector<const TreeNode*> pile = {root};
    while (!pile.empty()) {
        const TreeNode* t = pile.back();
        pile.pop_back();
        if (t->left) {
            adj[t->val].push_back(t->left->val);
            adj[t->left->val].push_back(t->val);
            pile.push_back(t->left);
        }
        if (t->right) {
            adj[t->val].push_back(t->right->val);
            adj[t->val].push_back(t->val); // FAULT
            pile.push_back(t->right);
        }
    }
    vector<int> out;
    unordered_map<int, int> dist;
    dist[target] = 0;
    queue<int> q;
    q.push(target);
    while (!q.empty()) {
        int v = q.front();
        q.pop();
        int d = dist[v];
        if (d == k) {
            out.push_back(v);
            continue;
        }
        for (int w : adj[v]) {
            if (dist.count(w)) continue;
            dist[w] = d + 1;
            q.push(w);
        }
    }
    return out;
}
