#include "suspects/routes.h"

#include <algorithm>

#include "base/text.h"

namespace checker {
namespace {

// What `change` makes of a trial's route, which lists vertices or words.
template <class Change>
Value changed(const Trial& t, Change change) {
    if (t.right.is<Ints>()) return change(t.got.as<Ints>(), t.right.as<Ints>());
    return change(t.got.as<Strings>(), t.right.as<Strings>());
}

Value reversed(const Trial& t) {
    return changed(t, [](auto route, const auto& right) {
        std::reverse(route.begin(), route.end());
        return right.empty() ? right : route;
    });
}

Value with_ends(const Trial& t) {
    return changed(t, [](auto route, const auto& right) {
        if (right.empty()) return right;
        if (route.empty() || route.front() != right.front())
            route.insert(route.begin(), right.front());
        if (route.back() != right.back()) route.push_back(right.back());
        return route;
    });
}

Value without_stutters(const Trial& t) {
    return changed(t, [](auto route, const auto& /*right*/) {
        route.erase(std::unique(route.begin(), route.end()), route.end());
        return route;
    });
}

bool is_wrong_on_real_journeys(const Evidence& e) {
    return !e.right_when_answer(
        [](const Input&, const Value& right) { return right.length() > 1; });
}

}  // namespace

std::string route_fault(const Input& in, const Ints& route, int right_length) {
    if (right_length == 0)
        return route.empty() ? "" : "There is no route, so the answer is an empty vector.";
    if (route.empty()) return "An empty vector means that there is no route, and there is one.";
    const Search search = in.search();
    const int start = search.sources[0];
    const int target = search.target;
    const auto name = [&](int place) {
        return in.kind->layout == Kind::Layout::words ? literals(in.kind->labels(in)[place])
                                                      : literals(place);
    };
    if (route.front() != start) return "A route begins with the start, " + name(start) + '.';
    if (route.back() != target) return "A route ends with the target, " + name(target) + '.';
    for (int i = 1; i < length(route); ++i) {
        const Ints& choices = search.graph[route[i - 1]];
        if (std::find(choices.begin(), choices.end(), route[i]) == choices.end()) {
            return "No single step leads from " + name(route[i - 1]) + " to " + name(route[i]) +
                   '.';
        }
    }
    if (length(route) == right_length) return "";
    return "Yours is a route, but it takes " + base::count_of(length(route) - 1, "step") +
           " and the shortest takes " + base::with_commas(right_length - 1) + '.';
}

Numbers route_distance(const Input& /*input*/, const Value& route) {
    return {route.length() - 1};
}

Suspects route_suspects() {
    using C = Confidence;
    return {
        {"route_backwards", C::exact,
         [](Evidence& e) { return e.mended_by(reversed) && is_wrong_on_real_journeys(e); }},
        {"route_lacks_an_end", C::exact,
         [](Evidence& e) {
             return e.mended_by(with_ends) && is_wrong_on_real_journeys(e) &&
                    e.some_entry(
                        [](long long got, long long right) { return right > 1 && got >= 0; });
         }},
        {"listed_twice", C::exact,
         [](Evidence& e) { return e.mended_by(without_stutters) && is_wrong_on_real_journeys(e); }},
        {"route_to_nowhere", C::exact,
         [](Evidence& e) {
             return !e.smallest.not_started() && !e.smallest.ran_away() &&
                    e.right_when_answer(
                        [](const Input&, const Value& right) { return right.length() > 0; });
         }},
        {"parents_loop", C::likely,
         [](Evidence& e) { return e.smallest.ran_away() && !e.passes_tiny(); }},
        start_is_target(),
    };
}

Suspects shortest_route_suspects() {
    // The length of a route says less about its cause than a distance does.
    Suspects suspects = without(graph_distance_suspects(),
                                {"one_too_many", "one_too_few", "start_has_no_distance",
                                 "start_not_marked", "moving_round_size", "too_few_moves"});
    suspects = renamed(suspects, "counts_pops", "visits_as_route");
    suspects = renamed(suspects, "overwrites_distance", "overwrites_parent");
    return route_suspects() + suspects +
           Suspects{{"broken_parents", Confidence::possible, [](Evidence& e) {
                         return e.every_miss([](const Trial& t) {
                             return t.got.length() > 0 && t.right.length() > 0;
                         });
                     }}};
}

}  // namespace checker
