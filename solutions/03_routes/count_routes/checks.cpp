#include <algorithm>

#include "suspects/suspects.h"

namespace checker::count_routes_checks {

// Adds up the counts in order of distance.
long long oracle(const Lists& graph, int start, int target) {
    const Ints dist = oracle_distances(graph, {start});
    Numbers routes(dist.size());
    routes[start] = 1;
    for (const int v : nearest_first(dist)) {
        for (const int before : graph[v]) {
            if (dist[v] > 0 && dist[before] == dist[v] - 1) routes[v] += routes[before];
        }
    }
    return routes[target];
}

Checks checks(const Signature& signature) {
    using N = long long;
    Checks checks(graphs(signature, Graphs::with_countable_routes), oracle);
    checks.suspects =
        runaway_suspects() +
        Suspects{
            {"adds_one_route", Confidence::likely,
             [](Evidence& e) {
                 return e.every_difference([](N got, N right) { return got > 0 && got < right; });
             }},
            {"first_route_only", Confidence::exact,
             [](Evidence& e) {
                 return e.every_entry([](N got, N right) { return got == std::min(right, 1LL); });
             }},
            {"narrow_integer", Confidence::exact,
             [](Evidence& e) {
                 return e.passes_probes() && e.smallest.returned() &&
                        e.smallest.right.number() > 1 << 24;
             }},
            start_is_target(),
            {"unreachable_value", Confidence::likely,
             [](Evidence& e) { return e.every_difference([](N, N right) { return right == 0; }); }},
            {"counts_longer_routes", Confidence::likely,
             [](Evidence& e) {
                 return e.every_difference([](N got, N right) { return right > 0 && got > right; });
             }},
        };
    return checks;
}

}  // namespace checker::count_routes_checks
