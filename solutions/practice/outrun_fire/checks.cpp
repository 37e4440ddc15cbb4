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

// Whether all its faults are escapes that should have failed.
bool is_too_bold(const Evidence& e) {
    return e.every_difference(
        [](long long got, long long right) { return right == -1 && got > 0; });
}

bool has_no_fire(const Input& in) {
    return Grid(in).find('F').empty();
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
    const Suspects own = {
        {"same_minute", Confidence::exact,
         [](Evidence& e) {
             return e.always([](const Input& in) { return escape(Grid(in), 0); }) ||
                    e.always([](const Input& in) { return escape(Grid(in), 2); });
         }},
        {"sources_in_turn", Confidence::exact,
         [](Evidence& e) {
             return e.smallest.returned() &&
                    e.right_when([](const Input& in) { return Grid(in).find('F').size() <= 1; });
         }},
        {"never_is_not_early", Confidence::exact,
         [](Evidence& e) {
             return e.every_miss([](const Trial& t) { return t.got.number() == -1; }) &&
                    e.right_when([](const Input& in) {
                        const Grid grid(in);
                        return oracle_walks(grid, grid.find('F'))[grid.target] != -1;
                    });
         }},
        {"fire_falls_short", Confidence::likely,
         [](Evidence& e) { return is_too_bold(e) && e.right_when(has_no_fire); }},
        never_arrives(Confidence::exact),
        misses_an_end(),
    };
    // Too few grids have both ends on the diagonal for column_first to be told from luck.
    checks.suspects = own + without(grid_search_suspects(), {"column_first"}) +
                      without(for_one_distance(distance_suspects()), {"unreachable_value"}) +
                      Suspects{{"unreachable_value", Confidence::likely, [](Evidence& e) {
                                    return e.every_miss([](const Trial& t) {
                                        return t.right.number() == -1;
                                    }) && !e.right_when(has_no_fire);
                                }}};
    return checks;
}

}  // namespace checker::outrun_fire_checks
