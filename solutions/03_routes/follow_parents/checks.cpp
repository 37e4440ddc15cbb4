#include "suspects/suspects.h"

namespace checker::follow_parents_checks {

// Down the tree from its root, where the reference goes up from the target.
Value oracle(const Input& in) {
    Search tree = in.search();
    const auto& parent = in.get<Ints>(0);
    if (parent[tree.target] == -1) return Ints{};
    for (int v = 0; v < length(parent); ++v) {
        if (parent[v] != v && parent[v] != -1) tree.graph[v].push_back(parent[v]);
    }
    return oracle_route(tree.graph, tree.sources[0], tree.target);
}

Checks checks(const Signature& signature) {
    Checks checks(trees(signature), oracle);
    checks.distances = route_distance;
    checks.moves = plain_moves;
    return checks;
}

}  // namespace checker::follow_parents_checks
