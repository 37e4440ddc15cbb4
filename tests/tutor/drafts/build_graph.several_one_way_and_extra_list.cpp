// Makes people + 1 lists instead of people. Also records each friendship in one direction only.
#include <stdexcept>
#include <utility>
#include <vector>

#include "exercises.h"

std::vector<std::vector<int>> build_graph(int people,
                                          const std::vector<std::pair<int, int>>& friendships) {
    std::vector<std::vector<int>> friendsOf;
    for (int p = 0; p <= people; p++) { // FAULT
        std::vector<int> nobody;
        friendsOf.push_back(nobody);
    }
    for (size_t i = 0; i < friendships.size(); i++) {
        int a = friendships[i].first;
        int b = friendships[i].second;
        friendsOf[a].push_back(b); // FAULT
    }
    return friendsOf;
}
