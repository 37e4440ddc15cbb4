#include <algorithm>

#include "checker/named_inputs.h"
#include "checker/oracles.h"
#include "checker/shapes/plans/plans.h"
#include "checker/suspects.h"

namespace checker {
namespace {

// Fire goes wherever the runner can, and as fast. So if it can cut off a shortest route anywhere,
// it can also be at E no later, and it is enough to compare two distances.
Output escape(const Input& in, const Ints& fires, int lead_needed, const Moves& moves = {}) {
    const int you = oracle_grid_costs(in.text, in.start, moves)[in.target];
    const int fire = oracle_walks(in.text, fires, moves)[in.target];
    return output(fire == -1 || you + lead_needed <= fire ? you : -1);
}

Output escape_under(const Input& in, const Moves& moves) {
    return escape(in, cells_with(in, 'F'), 1, moves);
}

// Whether all its faults are escapes that should have failed.
bool is_too_bold(const Evidence& e) {
    return e.every_difference(
        [](long long got, long long right) { return right == -1 && got > 0; });
}

bool has_no_fire(const Input& in) {
    return cells_with(in, 'F').empty();
}

Input fires_at_your_heels(int n) {
    Strings grid = open_ground(n, 2);
    std::fill_n(grid[0].begin(), grid[0].size() / 2, 'F');
    grid[0][grid[0].size() / 2] = 'S';
    grid[1].back() = 'E';
    return maze(grid);
}

// E is in the middle of a row, with S at one end and the fire `lead` cells further off at the
// other.
Input race_to_the_middle(int n, int lead) {
    const std::string half((n - 4) / 2, '.');
    return maze({'S' + half + 'E' + half + std::string(lead, '.') + 'F'});
}

}  // namespace

Rules outrun_fire_rules() {
    Legend legend;
    legend.letters = ".#F";
    legend.mixture = [](Random& random) {
        const std::string walls(random.between(2, 12), '#');
        return 'F' + walls + std::string(random.between(15, 40), '.');
    };
    legend.families = {
        {"a line of fires just behind you", Trait::many_sources, fires_at_your_heels, 4},
        {"a corridor that is all on fire, but for its two ends", Trait::other,
         [](int n) { return maze({std::string(n - 2, 'F') + "SE"}); }},
        {"a long race that you just win", Trait::narrow,
         [](int n) { return race_to_the_middle(n, 1); }, 4},
        {"a long race that ends in a tie", Trait::other,
         [](int n) { return race_to_the_middle(n, 0); }, 16},
    };

    Rules rules;
    rules.name = "outrun_fire";
    rules.shape = plan_shape(legend);
    rules.under_moves = escape_under;
    rules.oracle = [](const Input& in) { return escape_under(in, {}); };
    const Suspects own = {
        {"same_minute", Confidence::exact,
         [](Evidence& e) {
             return e.always([](const Input& in) { return escape(in, cells_with(in, 'F'), 0); }) ||
                    e.always([](const Input& in) { return escape(in, cells_with(in, 'F'), 2); });
         }},
        {"sources_in_turn", Confidence::exact,
         [](Evidence& e) {
             return e.smallest.returned() &&
                    e.right_when([](const Input& in) { return cells_with(in, 'F').size() <= 1; });
         }},
        {"never_is_not_early", Confidence::exact,
         [](Evidence& e) {
             return e.every_miss([](const Trial& t) { return t.got.number == -1; }) &&
                    e.right_when([](const Input& in) {
                        return oracle_walks(in.text, cells_with(in, 'F'))[in.target] != -1;
                    });
         }},
        {"fire_falls_short", Confidence::likely,
         [](Evidence& e) { return is_too_bold(e) && e.right_when(has_no_fire); }},
        {"cannot_enter_end", Confidence::exact,
         [](Evidence& e) { return e.always([](const Input&) { return output(-1); }); }},
        misses_an_end(),
    };
    // Too few grids have both ends on the diagonal for column_first to be told from luck.
    rules.suspects = own + without(grid_search_suspects(), {"column_first"}) +
                     without(for_one_distance(distance_suspects()), {"unreachable_value"}) +
                     Suspects{{"unreachable_value", Confidence::likely, [](Evidence& e) {
                                   return e.every_miss([](const Trial& t) {
                                       return t.right.number == -1;
                                   }) && !e.right_when(has_no_fire);
                               }}};
    return rules;
}

}  // namespace checker
