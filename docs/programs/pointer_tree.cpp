// Step 1's loop, on a binary tree of pointers.
#include <iostream>
#include <queue>

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;
};

void print_in_level_order(const TreeNode* root) {
    std::queue<const TreeNode*> queue;
    if (root != nullptr) queue.push(root);
    while (!queue.empty()) {
        const TreeNode* node = queue.front();
        queue.pop();
        std::cout << node->val << '\n';
        if (node->left != nullptr) queue.push(node->left);
        if (node->right != nullptr) queue.push(node->right);
    }
}

int main() {
    TreeNode left = {3, nullptr, nullptr};
    TreeNode right = {5, nullptr, nullptr};
    const TreeNode root = {8, &left, &right};
    print_in_level_order(&root);
}
