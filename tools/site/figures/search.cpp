#include "site/figures/search.h"

namespace figures {

Search search(const Lists& graph, const Ints& sources, int target, Take take) {
    Search found{Ints(graph.size(), -1), Ints(graph.size(), -1), {}};
    const auto neighbors = [&](int vertex) -> const Ints& { return graph[vertex]; };
    const auto pushed = [&](int vertex, int parent) {
        found.parent[vertex] = parent;
        found.order.push_back(vertex);
    };
    draw::spread(found.dist, sources, neighbors, pushed, target, take);
    return found;
}

Ints path_to(const Ints& parent, int target) {
    Ints path = {target};
    while (parent.at(path.front()) != path.front()) path.insert(path.begin(), parent[path.front()]);
    return path;
}

}  // namespace figures
