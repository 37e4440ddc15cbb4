#include <algorithm>

#include "suspects/suspects.h"

namespace checker::minutes_to_spread_checks {

int oracle(const Lists& graph, const Ints& sources) {
    const Ints dist = oracle_distances(graph, sources);
    const auto [least, most] = std::minmax_element(dist.begin(), dist.end());
    return *least == -1 ? -1 : *most;
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature), oracle);
    checks.moves = plain_moves;
    return checks;
}

}  // namespace checker::minutes_to_spread_checks
