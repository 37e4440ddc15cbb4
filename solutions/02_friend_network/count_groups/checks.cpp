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
    checks.suspects =
        runaway_suspects() +
        Suspects{
            one_search_only(),
            {"skips_loners", Confidence::exact,
             [](Evidence& e) {
                 return e.always([](const Input& in) { return Value(groups_of_at_least(in, 2)); });
             }},
            {"counts_every_vertex", Confidence::exact,
             [](Evidence& e) {
                 return e.always([](const Input& in) { return Value(in.arguments[0].length()); });
             }},
            {"joins_the_wrong_ends", Confidence::likely, assumes_numbering().fits},
            assumes_numbering(),
            {"assumes_no_cycles", Confidence::likely,
             [](Evidence& e) {
                 return e.smallest.returned() && !e.passes_tiny() &&
                        e.right_when_search(has_one_route_to_each);
             }},
            {"joins_the_wrong_ends", Confidence::possible, is_too_long},
            {"never_spreads", Confidence::possible,
             [](Evidence& e) {
                 return is_too_long(e) &&
                        e.right_when([](const Input& in) { return in.arguments[0].length() <= 2; });
             }},
        };
    return checks;
}

}  // namespace checker::count_groups_checks
