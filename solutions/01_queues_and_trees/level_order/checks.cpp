#include <algorithm>

#include "suspects/suspects.h"

namespace checker::level_order_checks {

// Each vertex before all that lies below it, and its children first to last or last to first.
Ints depth_first_order(const Input& in, bool mirrored) {
    Ints order;
    for (Ints stack = {in.get<int>(1)}; !stack.empty();) {
        order.push_back(stack.back());
        stack.pop_back();
        const Ints& children = in.get<Lists>(0)[order.back()];
        stack.insert(stack.end(), children.begin(), children.end());
        if (!mirrored) std::reverse(stack.end() - length(children), stack.end());
    }
    return order;
}

// Within a level, level order and depth-first order agree.
Ints sorted_by_depth(const Input& in, Ints order) {
    const Ints depth = oracle_distances(in.get<Lists>(0), {in.get<int>(1)});
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return depth[a] < depth[b]; });
    return order;
}

Value oracle(const Input& in) {
    return sorted_by_depth(in, depth_first_order(in, false));
}

bool lacks_the_root(const Trial& t) {
    return t.got.as<Ints>() == Ints(t.right.as<Ints>().begin() + 1, t.right.as<Ints>().end());
}

bool has_every_vertex(const Trial& t) {
    return each_sorted({t.got.as<Ints>()}) == each_sorted({t.right.as<Ints>()});
}

bool is_wrong_only_within_levels(const Trial& t) {
    return has_every_vertex(t) && sorted_by_depth(t.input, t.got.as<Ints>()) == t.got.as<Ints>();
}

Checks checks(const Signature& signature) {
    Checks checks(trees(signature), oracle);
    checks.moves = plain_moves;
    checks.tests = {
        {"depth_first", [](const Input& in) { return Value(depth_first_order(in, false)); }},
        {"depth_first_mirrored",
         [](const Input& in) { return Value(depth_first_order(in, true)); }},
        {"has_every_vertex", has_every_vertex},
        {"lacks_the_first", lacks_the_root},
        {"mended_by_dropping_repeats",
         [](const Trial& t) { return Value(without_repeats({t.got.as<Ints>()})[0]); }},
        {"wrong_only_within_levels", is_wrong_only_within_levels},
    };
    return checks;
}

}  // namespace checker::level_order_checks
