#include <algorithm>

#include "suspects/suspects.h"

namespace checker::tree_levels_checks {

// The places are in level order, so those of one depth are from left to right.
Value oracle(const Input& in) {
    const Ints depth = oracle_distances(in.search());
    const Ints values = node_values(in);
    Lists levels(depth.empty() ? 0 : depth.back() + 1);
    for (int place = 0; place < length(values); ++place)
        levels[depth[place]].push_back(values[place]);
    return levels;
}

Value mirrored(const Trial& t) {
    Lists levels = t.got.as<Lists>();
    for (Ints& level : levels) std::reverse(level.begin(), level.end());
    return levels;
}

Checks checks(const Signature& signature) {
    Checks checks(binary_trees(signature), oracle);
    checks.distances = [](const Input&, const Value&) { return Numbers{}; };
    checks.tests = {{"mended_by_mirroring", mirrored}};
    return checks;
}

}  // namespace checker::tree_levels_checks
