// What the exercises that return a path have in common.

#include <algorithm>

#include "base/text.h"
#include "suspects/suspects.h"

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

}  // namespace

Fault route_fault(const Input& in, const Ints& route, int right_length) {
    if (right_length == 0)
        return route.empty() ? "" : "There is no path, so the answer is an empty vector.";
    if (route.empty()) return "An empty vector means that there is no path, and there is one.";
    const Search search = in.search();
    const int start = search.sources[0];
    const int target = search.target;
    const auto name = [&](int place) {
        return in.kind->layout == Kind::Layout::words ? literals(in.kind->labels(in)[place])
                                                      : literals(place);
    };
    if (route.front() != start) return {"A path begins with the start, " + name(start) + '.', 0};
    if (route.back() != target) return "A path ends with the target, " + name(target) + '.';
    for (int i = 1; i < length(route); ++i) {
        const Ints& choices = search.graph[route[i - 1]];
        if (std::find(choices.begin(), choices.end(), route[i]) == choices.end()) {
            return {
                "No single step leads from " + name(route[i - 1]) + " to " + name(route[i]) + '.',
                i};
        }
    }
    if (length(route) == right_length) return "";
    return "Yours is a path, but it takes " + base::count_of(length(route) - 1, "step") +
           " and the shortest takes " + base::with_commas(right_length - 1) + '.';
}

Numbers route_distance(const Input& /*input*/, const Value& route) {
    return {route.length() - 1};
}

Tests route_tests() {
    return {
        {"mended_by_reversing", reversed},
        {"mended_by_adding_the_ends", with_ends},
        {"mended_by_dropping_repeats", without_stutters},
        {"right_unless_empty", [](const Input&, const Value& right) { return right.length() > 0; }},
        {"right_with_two_or_more",
         [](const Input&, const Value& right) { return right.length() > 1; }},
        {"wrong_only_by_being_empty", [](const Trial& t) { return t.got.length() == 0; }},
    };
}

}  // namespace checker
