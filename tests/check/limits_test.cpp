// Every limit that a contract states or implies is reached by some input. Otherwise an answer
// with too small an array, or too small an "infinity", would pass.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "checker/checker.h"
#include "checker/oracles.h"
#include "project/project.h"

namespace checker {
Rules count_rooms_rules();
Rules minutes_to_burn_rules();
Rules route_letters_rules();
Rules shortest_climb_rules();
Rules break_through_rules();
Rules keys_and_doors_rules();
Rules outrun_fire_rules();
Rules course_order_rules();
}  // namespace checker

namespace {

using namespace checker;
using Measures = std::map<std::string, long long>;

// A limit that no contract states may be missed by a tenth, where no round number lies between.
const Measures tree = {{"vertices", 200'000}, {"degree", 179'999}};
const Measures any_graph = {{"vertices", 200'000}, {"edges", 400'000}, {"degree", 179'999}};
const Measures any_grid = {{"rows", 250'000}, {"columns", 250'000}, {"cells", 250'000}};

Measures operator+(Measures some, const Measures& more) {
    some.insert(more.begin(), more.end());
    return some;
}

// "result" is the largest number in the result, and "length" how many entries it has.
const std::pair<Rules (*)(), Measures> limits[] = {
    {level_order_rules, tree + Measures{{"length", 200'000}}},
    {depths_rules, tree + Measures{{"result", 199'999}}},
    {build_graph_rules, any_graph},
    {distances_rules, any_graph + Measures{{"result", 199'999}}},
    {count_groups_rules, any_graph + Measures{{"result", 200'000}}},
    {two_teams_rules, any_graph + Measures{{"length", 200'000}}},
    {follow_parents_rules, tree + Measures{{"length", 200'000}}},
    {shortest_route_rules, any_graph + Measures{{"length", 200'000}}},
    {count_routes_rules, any_graph + Measures{{"result", 1'000'000'000'000'000'000}}},
    {layers_rules, any_graph + Measures{{"length", 200'000}}},
    {nearest_source_rules, any_graph + Measures{{"sources", 200'000}, {"result", 199'999}}},
    {minutes_to_spread_rules, any_graph + Measures{{"sources", 200'000}, {"result", 199'999}}},
    {fewest_presses_rules, {{"start", 200'000}, {"target", 200'000}, {"result", 200'000}}},
    {word_ladder_rules, {{"rows", 10'000}, {"columns", 8}, {"degree", 200}, {"length", 9'000}}},
    {meet_in_the_middle_rules, any_graph + Measures{{"result", 199'999}}},
    {open_neighbors_rules, any_grid + Measures{{"result", 249'998}, {"length", 4}}},
    {shortest_path_between_rules, any_grid + Measures{{"result", 249'999}}},
    {shortest_path_rules, any_grid + Measures{{"result", 249'999}}},
    {fewest_walls_rules, any_grid + Measures{{"result", 249'998}}},
    {count_rooms_rules, any_grid + Measures{{"result", 125'000}}},
    {minutes_to_burn_rules, any_grid + Measures{{"fires", 250'000}, {"result", 249'999}}},
    {route_letters_rules, any_grid + Measures{{"length", 249'999}}},
    {shortest_climb_rules,
     any_grid + Measures{{"height", 1'000'000}, {"sources", 249'999}, {"result", 249'999}}},
    {break_through_rules, any_grid + Measures{{"limit", 10}, {"result", 249'999}}},
    // The route crosses the grid five times.
    {keys_and_doors_rules, {{"rows", 15'625}, {"columns", 15'625}, {"result", 78'000}}},
    {outrun_fire_rules, any_grid + Measures{{"fires", 249'998}, {"result", 249'999}}},
    {course_order_rules, {{"vertices", 200'000}, {"pairs", 400'000}, {"length", 200'000}}},
};

void measure(const Rules& rules, const Input& in, Measures& most) {
    const auto note = [&](const char* what, long long value) {
        most[what] = std::max(most[what], value);
    };
    const Search search = rules.shape->as_search(in);
    long long ends = 0;
    for (const Ints& list : search.graph) {
        ends += length(list);
        note("degree", length(list));
    }
    note("vertices", length(search.graph));
    note("edges", ends / 2);
    note("sources", length(search.sources));
    note("pairs", length(in.pairs));
    note("start", in.start);
    note("target", in.target);
    note("limit", in.limit);
    if (!in.text.empty()) {
        const std::string cells = base::join(in.text, "");
        note("rows", length(in.text));
        note("columns", length(in.text[0]));
        note("cells", length(cells));
        note("fires", std::count(cells.begin(), cells.end(), 'F'));
        for (const Ints& row : in.graph) note("height", *std::max_element(row.begin(), row.end()));
    }
    const Output right = rules.oracle(in);
    note("result", right.number);
    for (const int number : right.list) note("result", number);
    for (const Ints& list : right.lists)
        note("result", list.empty() ? 0 : std::max(list[0], list.back()));
    note("length",
         length(right.list) + length(right.lists) + length(right.words) + length(right.word));
}

TEST(Limits, EachIsReachedAndNoneIsPassed) {
    std::set<std::string> listed;
    for (const auto& [rules_of, wanted] : limits) {
        const Rules rules = rules_of();
        const Shape& shape = *rules.shape;
        listed.insert(rules.name);
        Measures most;
        for (const Family& family : shape.families()) {
            const Input input = shape.make(family, shape.largest_scale() / family.divisor);
            measure(rules, input, most);
            EXPECT_NO_THROW(parse_call(rules, shape.arguments(input)))
                << rules.name << ": " << family.description;
        }
        for (const auto& [what, limit] : wanted)
            EXPECT_GE(most[what], limit) << rules.name << ": " << what;
    }
    EXPECT_EQ(listed.size(), std::size(limits));
}

}  // namespace
