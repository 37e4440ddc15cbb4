#include "suspects/suspects.h"

namespace checker::distances_checks {

Ints oracle(const Lists& graph, int start) {
    return oracle_distances(graph, {start});
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature), oracle);
    checks.suspects =
        graph_distance_suspects() + Suspects{assumes_vertex_zero(), index_for_vertex()};
    return checks;
}

}  // namespace checker::distances_checks
