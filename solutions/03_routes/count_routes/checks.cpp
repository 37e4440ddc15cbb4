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
    checks.moves = plain_moves;
    checks.tests = {
        {"too_few", [](N got, N right) { return got > 0 && got < right; }},
        {"too_many", [](N got, N right) { return right > 0 && got > right; }},
        {"one_for_many", [](N got, N right) { return got == 1 && right > 1; }},
        {"never_above_one",
         [](Evidence& e) { return !e.some_entry([](N got, N) { return got > 1; }); }},
        {"wrong_only_if_unreached", [](N, N right) { return right == 0; }},
        {"needs_many_bits", [](Evidence& e) { return e.smallest.right.number() > 1 << 24; }},
    };
    return checks;
}

}  // namespace checker::count_routes_checks
