#include "suspects/suspects.h"

namespace checker::depths_checks {

Ints oracle(const Lists& children, int root) {
    return oracle_distances(children, {root});
}

Checks checks(const Signature& signature) {
    Checks checks(trees(signature), oracle);
    checks.moves = plain_moves;
    return checks;
}

}  // namespace checker::depths_checks
