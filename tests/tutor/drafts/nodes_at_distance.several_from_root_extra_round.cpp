// CAUSE: It starts the distance search at the root instead of the target, and it runs k + 1 rounds instead of k.
#include <map>
#include <queue>
#include <set>
#include <vector>

#include "exercises.h"

using namespace std;

vector<int> nodes_at_distance(const TreeNode* root, int target, int k)
{
    map<int, vector<int>> adj;
    queue<const TreeNode*> walk;
    walk.push(root);
    while (!walk.empty())
    {
        const TreeNode* t = walk.front();
        walk.pop();
        for (const TreeNode* c : {t->left, t->right})
        {
            if (c == nullptr)
                continue;
            adj[t->val].push_back(c->val);
            adj[c->val].push_back(t->val);
            walk.push(c);
        }
    }
    vector<int> ring = {root->val};  // FAULT
    set<int> seen(ring.begin(), ring.end());
    for (int step = 0; step <= k && !ring.empty(); step++)  // FAULT
    {
        vector<int> outer;
        for (int v : ring)
            for (int w : adj[v])
                if (seen.insert(w).second)
                    outer.push_back(w);
        ring = outer;
    }
    return ring;
}
