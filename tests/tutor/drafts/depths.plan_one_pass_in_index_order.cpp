// CAUSE: It goes through the vertices in number order instead of down from the root, assuming a parent's depth is always known before its children are handled.
#include <vector>
#include "exercises.h"

std::vector<int> depths(const std::vector<std::vector<int>>& children, int root)
{
    std::vector<int> deep(children.size());
    deep[root] = 0;
    for (std::size_t i = 0; i < children.size(); i++) // FAULT
    {
        for (std::size_t j = 0; j < children[i].size(); j++)
        {
            int child = children[i][j];
            deep[child] = deep[i] + 1; // FAULT
        }
    }
    return deep;
}
