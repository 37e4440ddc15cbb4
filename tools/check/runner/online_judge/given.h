// What an online judge puts above a `class Solution`.
#include <bits/stdc++.h>

using namespace std;

#ifdef BFS_NEEDS_TREE_NODE
struct TreeNode {
    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}

    int val;
    TreeNode* left;
    TreeNode* right;
};
#endif
