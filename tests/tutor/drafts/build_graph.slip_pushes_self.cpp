// CAUSE: The second person's list gets that same person instead of the first.
#include <utility>
#include <vector>

#include "exercises.h"

std::vector<std::vector<int>> build_graph(int people, const std::vector<std::pair<int, int>>& friendships)
{
    std::vector<std::vector<int>> friendsOf;
    friendsOf.resize(people);
    for (const auto& [x, y] : friendships)
    {
        friendsOf[x].push_back(y);
        friendsOf[y].push_back(y);  // FAULT
    }
    return friendsOf;
}
