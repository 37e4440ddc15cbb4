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

Checks checks(const Signature& signature) {
    Checks checks(trees(signature), oracle);
    checks.suspects =
        tree_suspects() +
        Suspects{
            {"depth_first_order", Confidence::exact,
             [](Evidence& e) {
                 return e.always([](const Input& in) {
                     return Value(depth_first_order(in, false));
                 }) || e.always([](const Input& in) { return Value(depth_first_order(in, true)); });
             }},
            {"root_left_out", Confidence::exact,
             [](Evidence& e) {
                 return e.every_miss([](const Trial& t) {
                     return t.got.as<Ints>() ==
                            Ints(t.right.as<Ints>().begin() + 1, t.right.as<Ints>().end());
                 });
             }},
            {"listed_twice", Confidence::exact,
             [](Evidence& e) {
                 return e.mended_by(
                     [](const Trial& t) { return Value(without_repeats({t.got.as<Ints>()})[0]); });
             }},
            {"children_reordered", Confidence::likely,
             [](Evidence& e) {
                 return e.every_miss([](const Trial& t) {
                     return std::is_permutation(t.got.as<Ints>().begin(), t.got.as<Ints>().end(),
                                                t.right.as<Ints>().begin(),
                                                t.right.as<Ints>().end()) &&
                            sorted_by_depth(t.input, t.got.as<Ints>()) == t.got.as<Ints>();
                 });
             }},
            {"never_spreads", Confidence::likely,
             [](Evidence& e) {
                 return e.every_miss([](const Trial& t) {
                     return t.got.length() >= 1 &&
                            t.got.length() <=
                                1 + length(t.input.get<Lists>(0)[t.input.get<int>(1)]);
                 });
             }},
        };
    return checks;
}

}  // namespace checker::level_order_checks
