// The kinds of graph on which an answer may be right, though it is wrong on others.
#include <algorithm>
#include <set>

#include "suspects/suspects.h"

namespace checker {
namespace {

bool has_one_source(const Search& search) {
    return search.sources.size() == 1;
}

bool has_one_path_to_each(const Search& search) {
    const Ints group = oracle_groups(search.graph);
    std::size_t ends = 0;
    for (const Ints& list : search.graph) ends += list.size();
    const std::size_t groups = std::set<int>(group.begin(), group.end()).size();
    return has_one_source(search) && ends / 2 + groups <= search.graph.size();
}

// No two vertices are at one distance.
bool is_chain_from_its_end(const Search& search) {
    Ints reached = oracle_distances(search);
    reached.erase(std::remove(reached.begin(), reached.end(), -1), reached.end());
    return std::set<int>(reached.begin(), reached.end()).size() == reached.size();
}

bool has_nowhere_to_go(const Search& search) {
    return std::all_of(search.sources.begin(), search.sources.end(),
                       [&](int source) { return search.graph[source].empty(); });
}

bool reaches_all(const Search& search) {
    const Ints dist = oracle_distances(search);
    return std::count(dist.begin(), dist.end(), -1) == 0;
}

bool reaches_all_from_zero(const Search& search) {
    return search.sources == Ints{0} && reaches_all(search);
}

bool is_numbered_outwards(const Search& search) {
    const Ints dist = oracle_distances(search);
    return reaches_all_from_zero(search) && std::is_sorted(dist.begin(), dist.end());
}

Input with_positions_for_neighbours(const Input& in) {
    Lists graph = in.get<Lists>(0);
    for (Ints& list : graph) list = numbers_below(length(list));
    return in.with(0, graph);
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

Tests graph_tests() {
    return {
        {"right_with_one_source", has_one_source},
        {"right_with_one_path", has_one_path_to_each},
        {"right_on_a_chain", is_chain_from_its_end},
        {"right_with_nowhere_to_go", has_nowhere_to_go},
        {"right_when_all_is_reached", reaches_all},
        {"right_when_all_is_reached_from_0", reaches_all_from_zero},
        {"right_when_numbered_outwards", is_numbered_outwards},
        {"right_from_0", [](const Search& s) { return s.sources[0] == 0; }},
        {"right_unless_start_is_target", [](const Search& s) { return s.sources[0] != s.target; }},
        {"right_without_odd_cycles",
         [](const Search& s) { return has_one_source(s) && !oracle_teams(s.graph).empty(); }},
        {"right_without_loners",
         [](const Search& s) { return std::count(s.graph.begin(), s.graph.end(), Ints{}) == 0; }},
        {"follows_no_edge",
         [](const Input& in) { return in.with(0, Lists(in.arguments[0].length())); }},
        {"queues_positions", with_positions_for_neighbours},
        {"starts_from_positions",
         [](const Input& in) { return in.with(1, numbers_below(in.arguments[1].length())); }},
    };
}

}  // namespace checker
