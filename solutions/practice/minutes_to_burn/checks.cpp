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
    checks.moves = plain_moves;
    checks.tests = {
        {"right_with_one_source", [](const Input& in) { return Grid(in).find('F').size() <= 1; }},
        {"right_with_fire_and_grass",
         [](const Input& in) { return !Grid(in).lacks(".") && !Grid(in).lacks("F"); }},
    };
    return checks;
}

}  // namespace checker::minutes_to_burn_checks
