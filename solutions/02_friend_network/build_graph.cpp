// Turns a list of friendships into one list of friends per person.
// The full contract is in exercises.h.
#include <utility>
#include <vector>

#include "exercises.h"

std::vector<std::vector<int>> build_graph(int people,
                                          const std::vector<std::pair<int, int>>& friendships) {
    std::vector<std::vector<int>> graph(people);
    for (const auto& [a, b] : friendships) {
        // A friendship is listed once, but a search may come at it from either side.
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    return graph;
}
