#include "suspects/suspects.h"

namespace checker::meet_in_the_middle_checks {

int oracle(const Lists& graph, int start, int target) {
    return oracle_distances(graph, {start})[target];
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature, Graphs::with_few_questions), oracle);
    checks.moves = plain_moves;
    return checks;
}

}  // namespace checker::meet_in_the_middle_checks
