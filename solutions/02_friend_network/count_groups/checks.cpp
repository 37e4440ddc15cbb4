#include <algorithm>

#include "suspects/suspects.h"

namespace checker::count_groups_checks {

int groups_of_at_least(const Input& in, int members) {
    Ints sizes(in.get<Lists>(0).size());
    int groups = 0;
    for (const int group : oracle_groups(in.get<Lists>(0)))
        groups += ++sizes[group] == members ? 1 : 0;
    return groups;
}

Value oracle(const Input& in) {
    return groups_of_at_least(in, 1);
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature), oracle);
    checks.tests = {
        {"counts_no_loner", [](const Input& in) { return Value(groups_of_at_least(in, 2)); }},
        {"counts_every_vertex", [](const Input& in) { return Value(in.arguments[0].length()); }},
    };
    return checks;
}

}  // namespace checker::count_groups_checks
