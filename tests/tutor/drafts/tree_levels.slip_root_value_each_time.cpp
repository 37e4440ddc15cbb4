// CAUSE: It records root->val instead of the value of the node just popped.
#include <deque>
#include <vector>
#include "exercises.h"

std::vector<std::vector<int>> tree_levels(const TreeNode* root)
{
    std::vector<std::vector<int>> floors;
    if (root == nullptr)
        return floors;
    std::deque<const TreeNode*> dq;
    dq.push_back(root);
    while (!dq.empty())
    {
        floors.push_back({});
        int remaining = dq.size();
        while (remaining > 0)
        {
            const TreeNode* ptr = dq.front();
            dq.pop_front();
            floors.back().push_back(root->val); // FAULT
            if (ptr->left)
                dq.push_back(ptr->left);
            if (ptr->right)
                dq.push_back(ptr->right);
            remaining--;
        }
    }
    return floors;
}
