#include <algorithm>

#include "suspects/suspects.h"

namespace checker::outrun_fire_checks {

// Fire goes wherever the runner can, and as fast. So if it can cut off a shortest route anywhere,
// it can also be at E no later, and it is enough to compare two distances.
Value escape(const Grid& grid, int lead_needed, const Moves& moves = {}) {
    const int you = oracle_walks(grid, {grid.start}, moves)[grid.target];
    const int fire = oracle_walks(grid, grid.find('F'), moves)[grid.target];
    return fire == -1 || you + lead_needed <= fire ? you : -1;
}

Value escape_under(const Grid& grid, const Moves& moves) {
    return escape(grid, 1, moves);
}

MoveRule ahead_of_the_fire(const Input& in) {
    return [fire = oracle_walks(Grid(in), Grid(in).find('F'))](Walk& walk) {
        walk.carried = "in minute " + literals(walk.cost);
        return fire[walk.place] == -1 || walk.cost < fire[walk.place];
    };
}

bool fire_reaches_the_exit(const Input& in) {
    const Grid grid(in);
    return oracle_walks(grid, grid.find('F'))[grid.target] != -1;
}

Grid fires_at_your_heels(int n) {
    Strings grid = open_ground(n, 2);
    std::fill_n(grid[0].begin(), grid[0].size() / 2, 'F');
    grid[0][grid[0].size() / 2] = 'S';
    grid[1].back() = 'E';
    return grid;
}

// E is in the middle of a row, with S at one end and the fire `lead` cells further off at the
// other.
Grid race_to_the_middle(int n, int lead) {
    const std::string half((n - 4) / 2, '.');
    return Grid(Strings{'S' + half + 'E' + half + std::string(lead, '.') + 'F'});
}

Value oracle(const Input& in) {
    return escape_under(Grid(in), {});
}

Checks checks(const Signature& signature) {
    Legend legend;
    legend.letters = ".#F";
    legend.tiny_cells = 5;
    legend.mix([](Random& random) {
        const std::string walls(random.between(2, 12), '#');
        return 'F' + walls + std::string(random.between(15, 40), '.');
    });
    legend.patterns = {
        {"a line of fires just behind you", Trait::many_sources, fires_at_your_heels, 4},
        {"a corridor that is all on fire, but for its two ends", Trait::other,
         [](int n) { return Grid(Strings{std::string(n - 2, 'F') + "SE"}); }},
        {"a long race that you just win", Trait::narrow,
         [](int n) { return race_to_the_middle(n, 1); }, 4},
        {"a long race that ends in a tie", Trait::other,
         [](int n) { return race_to_the_middle(n, 0); }, 16},
    };

    Checks checks(grids(signature, legend), oracle);
    checks.under_moves = escape_under;
    checks.moves = ahead_of_the_fire;
    checks.tests = {
        {"wins_a_tie", [](const Input& in) { return escape(Grid(in), 0); }},
        {"needs_a_spare_minute", [](const Input& in) { return escape(Grid(in), 2); }},
        {"too_bold", [](long long got, long long right) { return right == -1 && got > 0; }},
        {"too_timid", [](long long got, long long) { return got == -1; }},
        {"right_with_one_source", [](const Input& in) { return Grid(in).find('F').size() <= 1; }},
        {"right_without_fire", [](const Input& in) { return Grid(in).lacks("F"); }},
        {"right_if_the_fire_reaches_the_exit", fire_reaches_the_exit},
    };
    return checks;
}

}  // namespace checker::outrun_fire_checks
