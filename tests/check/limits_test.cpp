// Every limit that a contract states or implies is reached by some input. Otherwise an answer
// with too small an array, or too small an "infinity", would pass.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "kinds/grids.h"
#include "project/project.h"

namespace {

using namespace checker;
using Measures = std::map<std::string, long long>;

// A limit that no contract states may be missed by a tenth, where no round number lies between.
const Measures any_tree = {{"vertices", 200'000}, {"degree", 179'999}};
const Measures any_graph = {{"vertices", 200'000}, {"edges", 400'000}, {"degree", 179'999}};
const Measures any_grid = {{"rows", 250'000}, {"columns", 250'000}, {"cells", 250'000}};

Measures operator+(Measures some, const Measures& more) {
    some.insert(more.begin(), more.end());
    return some;
}

// "result" is the largest number in the result, and "length" how many entries it has.
const std::pair<const char*, Measures> limits[] = {
    {"level_order", any_tree + Measures{{"length", 200'000}}},
    {"depths", any_tree + Measures{{"result", 199'999}}},
    {"build_graph", any_graph},
    {"distances", any_graph + Measures{{"result", 199'999}}},
    {"count_groups", any_graph + Measures{{"result", 200'000}}},
    {"two_teams", any_graph + Measures{{"length", 200'000}}},
    {"follow_parents", any_tree + Measures{{"length", 200'000}}},
    {"shortest_route", any_graph + Measures{{"length", 200'000}}},
    {"count_routes", any_graph + Measures{{"result", 1'000'000'000'000'000'000}}},
    {"layers", any_graph + Measures{{"length", 200'000}}},
    {"nearest_source", any_graph + Measures{{"sources", 200'000}, {"result", 199'999}}},
    {"minutes_to_spread", any_graph + Measures{{"sources", 200'000}, {"result", 199'999}}},
    {"fewest_presses", {{"start", 200'000}, {"target", 200'000}, {"result", 200'000}}},
    {"word_ladder", {{"vertices", 10'000}, {"columns", 8}, {"degree", 200}, {"length", 9'000}}},
    {"meet_in_the_middle", any_graph + Measures{{"result", 199'999}}},
    {"open_neighbors", any_grid + Measures{{"result", 249'998}, {"length", 4}}},
    {"shortest_path_between", any_grid + Measures{{"result", 249'999}}},
    {"shortest_path", any_grid + Measures{{"result", 249'999}}},
    {"fewest_walls", any_grid + Measures{{"result", 249'998}}},
    {"count_rooms", any_grid + Measures{{"result", 125'000}}},
    {"minutes_to_burn", any_grid + Measures{{"fires", 250'000}, {"result", 249'999}}},
    {"route_letters", any_grid + Measures{{"length", 249'999}}},
    {"shortest_climb",
     any_grid + Measures{{"height", 1'000'000}, {"sources", 249'999}, {"result", 249'999}}},
    {"break_through", any_grid + Measures{{"limit", 10}, {"result", 249'999}}},
    // The route crosses the grid five times.
    {"keys_and_doors", {{"rows", 15'625}, {"columns", 15'625}, {"result", 78'000}}},
    {"outrun_fire", any_grid + Measures{{"fires", 249'998}, {"result", 249'999}}},
    {"course_order", {{"vertices", 200'000}, {"pairs", 400'000}, {"length", 200'000}}},
    {"find_cycle", any_graph + Measures{{"length", 199'999}}},
    {"fewest_buses", {{"edges", 200'000}, {"degree", 200'000}, {"result", 100'000}}},
    {"tree_levels", {{"vertices", 200'000}, {"length", 200'000}}},
    {"nodes_at_distance", {{"vertices", 200'000}, {"result", 1'000'000'000}}},
    {"slide_tiles", {{"vertices", 20'160}, {"result", 36}}},
};

void measure(const Checks& checks, const Input& in, Measures& most) {
    const auto note = [&](const char* what, long long value) {
        most[what] = std::max(most[what], value);
    };
    const Search search = in.search();
    long long ends = 0;
    for (const Ints& list : search.graph) {
        ends += length(list);
        note("degree", length(list));
    }
    note("vertices", length(search.graph));
    note("edges", ends / 2);
    note("pairs", ends);
    note("sources", length(search.sources));
    note("start", search.sources.empty() ? 0 : search.sources[0]);
    note("target", search.target);
    if (legend_of(*in.kind)) {
        const Grid grid(in);
        note("rows", grid.rows());
        note("columns", grid.cols);
        note("cells", grid.size());
        note("fires", length(grid.find('F')));
        note("height", *std::max_element(grid.cells.begin(), grid.cells.end()));
        note("limit", grid.budget);
    } else if (in.kind->layout == Kind::Layout::words) {
        note("columns", in.arguments[1].length());
    }
    const Value right = checks.oracle(in);
    note("result", right.number().value_or(0));
    note("length", right.length());
    for (int i = 0; right.is<Ints>() && i < right.length(); ++i)
        note("result", right.as<Ints>()[i]);
    for (int i = 0; right.is<Pairs>() && i < right.length(); ++i)
        note("result", std::max(right.as<Pairs>()[i].first, right.as<Pairs>()[i].second));
}

TEST(Limits, EachIsReachedAndNoneIsPassed) {
    for (const auto& [exercise, wanted] : limits) {
        const Checks& checks = checks_of(exercise);
        Measures most;
        for (const Family& family : checks.kind->families) {
            const Input input = family.at(checks.kind->largest_scale / family.divisor);
            measure(checks, input, most);
            EXPECT_NO_THROW(checks.kind->validate(input)) << exercise << ": " << family.description;
        }
        for (const auto& [what, limit] : wanted)
            EXPECT_GE(most[what], limit) << exercise << ": " << what;
    }
}

}  // namespace
