#include "suspects/suspects.h"

namespace checker::nearest_source_checks {

Ints oracle(const Lists& graph, const Ints& sources) {
    return oracle_distances(graph, sources);
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature), oracle);
    checks.moves = plain_moves;
    return checks;
}

}  // namespace checker::nearest_source_checks
