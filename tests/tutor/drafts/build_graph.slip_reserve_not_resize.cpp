// CAUSE: It calls reserve instead of resize, so the outer vector has no lists in it.
#include <utility>
#include <vector>
#include "exercises.h"

std::vector<std::vector<int>> build_graph(int people,
                                          const std::vector<std::pair<int, int>>& friendships) {
    std::vector<std::vector<int>> network;
    network.reserve(people); // FAULT
    for (const auto& link : friendships) {
        network[link.first].push_back(link.second);
        network[link.second].push_back(link.first);
    }
    return network;
}
