#include "checker/named_inputs.h"
#include "checker/oracles.h"
#include "checker/suspects.h"

namespace checker {
namespace {

Output cheapest_demolition(const Input& in, const Moves& usual) {
    Moves moves = usual;
    moves.open_cost = 0;
    moves.wall_cost = 1;
    return oracle_moves(in, moves);
}

Input solid_row(int n) {
    return maze({'S' + std::string(n - 2, '#') + 'E'});
}

}  // namespace

Rules fewest_walls_rules() {
    Rules rules;
    rules.name = "fewest_walls";
    rules.shape =
        grid_shape(GridKind::maze, {{"a single row of solid wall", Trait::other, solid_row}});
    rules.under_moves = cheapest_demolition;
    rules.oracle = [](const Input& in) { return cheapest_demolition(in, {}); };
    rules.suspects =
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
                     return oracle_moves(in, anywhere);
                 });
             }},
            {"free_moves_wait", Confidence::likely,
             [](Evidence& e) { return is_too_long(e) && e.right_when(is_one_line); }},
        };
    return rules;
}

}  // namespace checker
