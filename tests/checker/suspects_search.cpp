// Faults that show in the distances or the routes that a search gives.
#include <algorithm>

#include "checker/suspects.h"

namespace checker {
namespace {

// Whether every wrong route becomes right when `mend` is applied to it.
template <class Mend>
bool mended_by(const Evidence& e, Mend mend) {
    return e.every_miss([&](const Trial& trial) {
        const Input& in = trial.input;
        if (trial.right.text == "{}") return true;
        Output route = trial.got;
        if (in.text.empty()) {
            mend(route.list, in.start, in.target);
            route = output(route.list);
        } else {
            mend(route.words, in.text[in.start], in.text[in.target]);
            route = output(route.words);
        }
        return e.subject.accepts(in, route, trial.right);
    }) && !e.right_when([&](const Input& in) {
        return route_distance(in, e.subject.rules.oracle(in))[0] > 0;
    });
}

}  // namespace

bool is_too_long(const Evidence& e) {
    return e.every_difference(
        [](long long got, long long right) { return right >= 0 && got > right; });
}

Suspect assumes_vertex_zero() {
    return {"assumes_vertex_zero", Confidence::exact, [](Evidence& e) {
                return !e.passes_tiny() &&
                       e.right_when([](const Input& in) { return in.start == 0; });
            }};
}

Suspects distance_suspects() {
    using C = Confidence;
    using N = long long;
    return {
        {"one_too_many", C::exact,
         [](Evidence& e) {
             return e.every_entry([](N got, N right) {
                 return got == right + 1 || (right <= 0 && got == right);
             }) && e.some_entry([](N, N right) { return right > 0; });
         }},
        {"one_too_few", C::exact,
         [](Evidence& e) {
             return e.every_entry([](N got, N right) { return right <= 0 || got == right - 1; });
         }},
        {"start_not_marked", C::exact,
         [](Evidence& e) {
             return e.every_difference([](N got, N right) {
                 return right == 0 || (right == -1 && got == 0);
             }) && e.some_entry([](N got, N right) { return right == 0 && got != 0; });
         }},
        {"unreachable_value", C::likely,
         [](Evidence& e) { return e.every_difference([](N, N right) { return right == -1; }); }},
        {"counts_pops", C::likely,
         [](Evidence& e) {
             return is_too_long(e) && e.right_when_search(is_chain_from_its_end) &&
                    !e.right_when_search(has_one_route_to_each);
         }},
        {"never_spreads", C::possible,
         [](Evidence& e) {
             return e.every_entry([](N got, N right) { return right <= 0 || got == -1; });
         }},
        {"break_for_continue", C::possible,
         [](Evidence& e) {
             return e.every_difference([](N got, N right) {
                 return right > 0 && (got == -1 || got > right);
             }) && e.some_entry([](N got, N right) { return right > 0 && got == -1; }) &&
                    e.some_entry([](N got, N right) { return right > 0 && got == right; });
         }},
    };
}

Suspects graph_distance_suspects() {
    using C = Confidence;
    return runaway_suspects() + distance_suspects() +
           Suspects{
               {"overwrites_distance", C::likely,
                [](Evidence& e) {
                    return is_too_long(e) && e.right_when_search(has_no_odd_cycle) &&
                           !e.right_when_search(has_one_source);
                }},
               {"stack_for_queue", C::likely,
                [](Evidence& e) {
                    return is_too_long(e) && e.right_when_search(has_one_route_to_each) &&
                           !e.right_when_search(has_no_odd_cycle);
                }},
           };
}

Suspects for_one_distance(const Suspects& suspects) {
    return renamed(suspects, "start_not_marked", "start_is_target");
}

Numbers route_distance(const Input& /*input*/, const Output& route) {
    return {length(route.list) + length(route.words) - 1};
}

Suspects route_suspects() {
    using C = Confidence;
    return {
        {"route_backwards", C::exact,
         [](Evidence& e) {
             return mended_by(e, [](auto& route, const auto&, const auto&) {
                 std::reverse(route.begin(), route.end());
             });
         }},
        {"route_lacks_an_end", C::exact,
         [](Evidence& e) {
             return mended_by(e,
                              [](auto& route, const auto& start, const auto& target) {
                                  if (route.empty() || route.front() != start)
                                      route.insert(route.begin(), start);
                                  if (route.back() != target) route.push_back(target);
                              }) &&
                    e.some_entry(
                        [](long long got, long long right) { return right > 1 && got >= 0; });
         }},
        {"route_to_nowhere", C::exact,
         [](Evidence& e) {
             return !e.smallest.ran_away() && !e.smallest.not_started() &&
                    e.right_when(
                        [&](const Input& in) { return e.subject.rules.oracle(in).text != "{}"; });
         }},
        {"parents_loop", C::likely,
         [](Evidence& e) { return e.smallest.ran_away() && !e.passes_tiny(); }},
        {"start_is_target", C::exact,
         [](Evidence& e) {
             return e.right_when([](const Input& in) { return in.start != in.target; });
         }},
    };
}

}  // namespace checker
