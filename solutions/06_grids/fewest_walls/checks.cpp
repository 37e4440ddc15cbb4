#include "suspects/suspects.h"

namespace checker::fewest_walls_checks {

Value cheapest_demolition(const Grid& grid, const Moves& usual) {
    Moves moves = usual;
    moves.open_cost = 0;
    moves.wall_cost = 1;
    return oracle_moves(grid, moves);
}

Grid solid_row(int n) {
    return Strings{'S' + std::string(n - 2, '#') + 'E'};
}

Value oracle(const Input& in) {
    return cheapest_demolition(Grid(in), {});
}

Checks checks(const Signature& signature) {
    Legend legend;
    legend.patterns = {{"a single row of solid wall", Trait::other, solid_row}};

    Checks checks(grids(signature, legend), oracle);
    checks.under_moves = cheapest_demolition;
    checks.suspects =
        grid_suspects() + runaway_suspects() +
        Suspects{
            misses_an_end(),
            {"cannot_enter_end", Confidence::exact,
             [](Evidence& e) {
                 return e.every_entry(
                     [](long long got, long long right) { return got == right + 1; });
             }},
            // Stopping at the first sight of E, with a plain queue, gives the very same answers.
            {"free_moves_wait", Confidence::exact, only_heads_for_the_target},
            // Taking the dearest cell first corrects each cell many times, on any shape.
            {"free_moves_wait", Confidence::likely,
             [](Evidence& e) {
                 return e.passes_tiny() && e.smallest.ran_away() && e.growth(Trait::wide) > 1.7;
             }},
            {"counts_moves", Confidence::exact,
             [](Evidence& e) {
                 return e.always([](const Input& in) {
                     Moves anywhere;
                     anywhere.wall_cost = 1;
                     return oracle_moves(Grid(in), anywhere);
                 });
             }},
            {"free_moves_wait", Confidence::likely,
             [](Evidence& e) { return is_too_long(e) && e.right_when(is_one_line); }},
        };
    return checks;
}

}  // namespace checker::fewest_walls_checks
