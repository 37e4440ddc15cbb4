// Faults that numbered vertices, adjacency lists and cycles allow.
#include <algorithm>
#include <set>

#include "suspects/suspects.h"

namespace checker {
namespace {

bool starts_at_zero_and_reaches_everything(const Search& search) {
    return search.sources == Ints{0} && reaches_everything(search);
}

bool is_numbered_outwards(const Search& search) {
    const Ints dist = oracle_distances(search);
    return starts_at_zero_and_reaches_everything(search) &&
           std::is_sorted(dist.begin(), dist.end());
}

bool has_no_loner(const Search& search) {
    return std::count(search.graph.begin(), search.graph.end(), Ints{}) == 0;
}

Input with_places_for_neighbours(const Input& in) {
    Lists graph = in.get<Lists>(0);
    for (Ints& list : graph) list = numbers_below(length(list));
    return in.with(0, graph);
}

Input with_places_for_sources(const Input& in) {
    return in.with(1, numbers_below(in.arguments[1].length()));
}

Suspects cycle_suspects() {
    using C = Confidence;
    return {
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

}  // namespace

Lists without_repeats(const Lists& lists) {
    Lists firsts;
    std::set<int> met;
    for (const Ints& list : lists) {
        firsts.emplace_back();
        for (const int v : list) {
            if (met.insert(v).second) firsts.back().push_back(v);
        }
    }
    return firsts;
}

Suspect assumes_vertex_zero() {
    return {"assumes_vertex_zero", Confidence::exact, [](Evidence& e) {
                return !e.passes_tiny() && e.right_when_search([](const Search& search) {
                    return search.sources[0] == 0;
                });
            }};
}

Suspect assumes_numbering() {
    return {"assumes_numbering", Confidence::likely, [](Evidence& e) {
                return !e.passes_tiny() && e.right_when_search(is_numbered_outwards) &&
                       !e.right_when_search(starts_at_zero_and_reaches_everything);
            }};
}

Suspect zero_for_none() {
    return {"zero_for_none", Confidence::likely, [](Evidence& e) {
                // Such a fault needs very few vertices. A rarer one could pass this test by luck.
                return e.smallest.input.search().graph.size() <= 3 &&
                       !e.right_when_search(
                           [](const Search& search) { return !reaches_everything(search); }) &&
                       e.right_when_search(
                           [](const Search& search) { return oracle_distances(search)[0] == -1; });
            }};
}

Suspect start_is_target() {
    return {"start_is_target", Confidence::exact, [](Evidence& e) {
                return e.right_when_search(
                    [](const Search& search) { return search.sources[0] != search.target; });
            }};
}

Suspect forgets_loners() {
    return {"forgets_loners", Confidence::likely,
            [](Evidence& e) { return e.right_when_search(has_no_loner); }};
}

Suspect index_for_vertex() {
    return {"index_for_vertex", Confidence::exact, [](Evidence& e) {
                if (e.solves_instead(with_places_for_neighbours)) return true;
                if (!e.smallest.input.arguments[1].is<Ints>()) return false;
                return e.solves_instead(with_places_for_sources) ||
                       (e.right_when_search([](const Search& search) {
                           return search.sources == numbers_below(length(search.sources));
                       }) &&
                        !e.right_when_search(has_one_source) &&
                        !e.right_when_search(reaches_everything));
            }};
}

Suspect one_search_only() {
    return {"one_search_only", Confidence::likely, [](Evidence& e) {
                return e.smallest.returned() && e.right_when_search(reaches_everything);
            }};
}

Suspect sources_in_turn() {
    return {"sources_in_turn", Confidence::likely, [](Evidence& e) {
                return e.smallest.returned() && e.right_when_search(has_one_source) &&
                       !forgets_loners().fits(e);
            }};
}

Suspects tree_suspects() {
    // A tree has no way back, and only one route to each vertex.
    return without(runaway_suspects(), {"never_marks", "marks_on_pop", "tries_every_route"}) +
           Suspects{assumes_vertex_zero(), assumes_numbering()};
}

Suspects graph_distance_suspects() {
    return runaway_suspects() + distance_suspects() + cycle_suspects() +
           Suspects{assumes_numbering(), zero_for_none(), forgets_loners()};
}

}  // namespace checker
