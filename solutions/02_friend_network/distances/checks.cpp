#include "suspects/suspects.h"

namespace checker::distances_checks {

Ints oracle(const Lists& graph, int start) {
    return oracle_distances(graph, {start});
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature), oracle);
    checks.moves = plain_moves;
    return checks;
}

}  // namespace checker::distances_checks
