// CAUSE: It walks until it meets -1, but the start is its own parent, so the loop never ends.
#include <vector>

#include "exercises.h"

std::vector<int> follow_parents(const std::vector<int>& parent, int target)
{
    if (parent[target] == -1)
    {
        return {};
    }
    std::vector<int> trail;
    for (int v = target; v != -1; v = parent[v])  // FAULT
    {
        trail.push_back(v);
    }
    return std::vector<int>(trail.rbegin(), trail.rend());
}
