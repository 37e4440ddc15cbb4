#include <algorithm>

#include "suspects/suspects.h"

namespace checker::minutes_to_spread_checks {

bool is_too_short(Evidence& e) {
    return e.every_difference(
        [](long long got, long long right) { return got >= 0 && got < right; });
}

int oracle(const Lists& graph, const Ints& sources) {
    const Ints dist = oracle_distances(graph, sources);
    const auto [least, most] = std::minmax_element(dist.begin(), dist.end());
    return *least == -1 ? -1 : *most;
}

Checks checks(const Signature& signature) {
    Checks checks(graphs(signature), oracle);
    const Suspects own = {
        sources_in_turn(),
        index_for_vertex(),
        {"not_the_last_to_hear", Confidence::exact,
         [](Evidence& e) { return is_too_short(e) && assumes_numbering().fits(e); }},
        {"not_the_last_to_hear", Confidence::possible, is_too_short},
    };
    // Wherever vertex 0 is out of reach the answer is -1, so being right there shows nothing.
    checks.suspects = without(graph_distance_suspects(), {"zero_for_none", "too_few_moves"}) + own;
    checks.suspects = renamed(checks.suspects, "start_has_no_distance", "one_too_few");
    return checks;
}

}  // namespace checker::minutes_to_spread_checks
