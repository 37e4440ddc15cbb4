#include <algorithm>

#include "suspects/suspects.h"

namespace checker::minutes_to_burn_checks {

Value burning_time(const Grid& grid, const Moves& moves) {
    const Ints minute = oracle_walks(grid, grid.find('F'), moves);
    int last = 0;
    for (const int cell : grid.find('.')) {
        if (minute[cell] == -1) return Value(-1);
        last = std::max(last, minute[cell]);
    }
    return last;
}

// Each fire is a little nearer to most of the grass than the one before.
Grid line_of_fires(int n) {
    Strings grid = open_ground(n, 2);
    std::fill_n(grid[0].begin(), grid[0].size() / 2, 'F');
    return grid;
}

Value oracle(const Input& in) {
    return burning_time(Grid(in), {});
}

Checks checks(const Signature& signature) {
    Legend legend;
    legend.letters = ".#F";
    legend.has_ends = false;
    legend.source = 'F';
    legend.from_maze = [](int letter) {
        return letter == 'S' ? 'F' : letter == 'E' ? '.' : letter;
    };
    legend.mix([](Random& random) {
        const std::string walls(random.below(4), '#');
        return 'F' + walls + std::string(random.between(6, 20), '.');
    });
    legend.patterns = {{"a long line of fires", Trait::many_sources, line_of_fires},
                       {"a field that is all on fire", Trait::other,
                        [](int n) { return Grid(Strings{std::string(n, 'F')}); }}};

    Checks checks(grids(signature, legend), oracle);
    checks.under_moves = burning_time;
    const Suspects own = {
        {"sources_in_turn", Confidence::exact,
         [](Evidence& e) {
             return e.smallest.returned() &&
                    e.right_when([](const Input& in) { return Grid(in).find('F').size() <= 1; });
         }},
        {"nothing_to_do", Confidence::exact,
         [](Evidence& e) {
             return e.right_when([](const Input& in) {
                 return !Grid(in).find('.').empty() && !Grid(in).find('F').empty();
             });
         }},
        {"one_too_many", Confidence::exact,
         [](Evidence& e) {
             return e.every_entry([](long long got, long long right) {
                 return right <= 0 || got == right + 1;
             }) && !e.right_when_answer([](const Input&, const Value& right) {
                 return right.number() > 0;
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
    checks.suspects = without(grid_suspects(), {"never_turns_back"}) + runaway_suspects() + own +
                      without(distance_suspects(),
                              {"start_not_marked", "start_has_no_distance", "too_few_moves"});
    return checks;
}

}  // namespace checker::minutes_to_burn_checks
