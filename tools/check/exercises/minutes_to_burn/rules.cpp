#include <algorithm>

#include "checker/named_inputs.h"
#include "checker/oracles.h"
#include "checker/shapes/plans/plans.h"
#include "checker/suspects.h"

namespace checker {
namespace {

Output burning_time(const Input& in, const Moves& moves) {
    const Ints minute = oracle_walks(in.text, cells_with(in, 'F'), moves);
    int last = 0;
    for (const int cell : cells_with(in, '.')) {
        if (minute[cell] == -1) return output(-1);
        last = std::max(last, minute[cell]);
    }
    return output(last);
}

// Each fire is a little nearer to most of the grass than the one before.
Input line_of_fires(int n) {
    Strings grid = open_ground(n, 2);
    std::fill_n(grid[0].begin(), grid[0].size() / 2, 'F');
    return maze(grid);
}

}  // namespace

Rules minutes_to_burn_rules() {
    Legend legend;
    legend.letters = ".#F";
    legend.has_ends = false;
    legend.maze_start = 'F';
    legend.tiny_cells = 6;
    legend.mixture = [](Random& random) {
        const std::string walls(random.below(4), '#');
        return 'F' + walls + std::string(random.between(6, 20), '.');
    };
    legend.families = {{"a long line of fires", Trait::many_sources, line_of_fires},
                       {"a field that is all on fire", Trait::other,
                        [](int n) { return maze({std::string(n, 'F')}); }}};

    Rules rules;
    rules.name = "minutes_to_burn";
    rules.shape = plan_shape(legend);
    rules.under_moves = burning_time;
    rules.oracle = [](const Input& in) { return burning_time(in, {}); };
    const Suspects own = {
        {"sources_in_turn", Confidence::exact,
         [](Evidence& e) {
             return e.smallest.returned() &&
                    e.right_when([](const Input& in) { return cells_with(in, 'F').size() <= 1; });
         }},
        {"nothing_to_do", Confidence::exact,
         [](Evidence& e) {
             return e.right_when([](const Input& in) {
                 return !cells_with(in, '.').empty() && !cells_with(in, 'F').empty();
             });
         }},
        {"one_too_many", Confidence::exact,
         [](Evidence& e) {
             return e.every_entry([](long long got, long long right) {
                 return right <= 0 || got == right + 1;
             }) && !e.right_when_answer([](const Input&, const Output& right) {
                 return right.number > 0;
             });
         }},
        {"not_the_last_to_hear", Confidence::possible,
         [](Evidence& e) {
             return e.every_difference(
                 [](long long got, long long right) { return got >= 0 && got < right; });
         }},
        {"stack_for_queue", Confidence::possible, is_too_long},
    };
    // There is no target to head for.
    rules.suspects = without(grid_suspects(), {"never_turns_back"}) + runaway_suspects() + own +
                     without(distance_suspects(),
                             {"start_not_marked", "start_has_no_distance", "too_few_moves"});
    return rules;
}

}  // namespace checker
