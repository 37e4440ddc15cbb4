#include "suspects/suspects.h"

namespace checker::shortest_route_checks {

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature), oracle_route);
    checks.fault = [](const Input& in, const Value& got, const Value& right) {
        return route_fault(in, got.as<Ints>(), right.length());
    };
    checks.distances = route_distance;
    checks.moves = plain_moves;
    return checks;
}

}  // namespace checker::shortest_route_checks
