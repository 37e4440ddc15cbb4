// Faults in moving about a grid.
#include <algorithm>

#include "base/text.h"
#include "suspects/suspects.h"

namespace checker {
namespace {

bool has_no_walls(const Input& in) {
    const Grid grid(in);
    return grid.find(grid.wall).empty();
}

bool is_square(const Input& in) {
    const Grid grid(in);
    return grid.rows() == grid.cols;
}

bool has_ends_on_the_diagonal(const Input& in) {
    const Grid grid(in);
    return grid.start / grid.cols == grid.start % grid.cols &&
           grid.target / grid.cols == grid.target % grid.cols;
}

// The same input inside a ring of walls.
Input walled(const Input& in) {
    const Grid grid(in);
    Grid bigger = grid;
    bigger.cols += 2;
    bigger.cells = Ints(static_cast<std::size_t>(grid.rows() + 2) * bigger.cols, grid.wall);
    const auto moved = [&](int cell) {
        return (cell / grid.cols + 1) * bigger.cols + cell % grid.cols + 1;
    };
    for (int cell = 0; cell < grid.size(); ++cell) bigger.cells[moved(cell)] = grid.cells[cell];
    for (int* end : {&bigger.start, &bigger.target}) *end = moved(*end);
    return with_grid(in, bigger);
}

bool right_inside_walls(Evidence& e) {
    Inputs inputs = e.subject.kind.tiny();
    for (Input& input : inputs) input = walled(input);
    return !e.passes_tiny() && e.subject.passes(inputs);
}

// Whether the answer is always right for the moves that `change` makes of the usual ones. It is
// tried with each variant from 1 to `variants`.
bool moves_like(const Evidence& e, int variants, void (*change)(Moves&, int variant, const Grid&)) {
    for (int variant = 1; variant <= variants && !e.passes_probes(); ++variant) {
        const auto agrees = [&](const Trial& t) {
            Moves moves;
            const Grid grid(t.input);
            change(moves, variant, grid);
            return t.returned() &&
                   e.subject.accepts(t.input, t.got, e.subject.checks.under_moves(grid, moves));
        };
        if (std::all_of(e.trials().begin(), e.trials().end(), agrees)) return true;
    }
    return false;
}

void drop_steps(Moves& moves, int mask, const Grid& /*grid*/) {
    for (int i = 3; i >= 0; --i) {
        if (mask >> i & 1) moves.steps.erase(moves.steps.begin() + i);
    }
}

void drop_edges(Moves& moves, int mask, const Grid& /*grid*/) {
    moves.first_row = mask & 1;
    moves.first_col = mask >> 1 & 1;
    moves.rows_lost = mask >> 2 & 1;
    moves.cols_lost = mask >> 3 & 1;
}

void add_diagonals(Moves& moves, int variant, const Grid& /*grid*/) {
    if (variant == 2) moves.steps.clear();
    moves.steps.insert(moves.steps.end(), {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}});
}

void head_for_the_target(Moves& moves, int /*variant*/, const Grid& grid) {
    moves.steps = {{grid.target / grid.cols < grid.start / grid.cols ? -1 : 1, 0},
                   {0, grid.target % grid.cols < grid.start % grid.cols ? -1 : 1}};
}

bool fails_in_two_lanes(const Evidence& e) {
    const Family* family = e.smallest.input.family;
    return e.passes_probes() && e.smallest.returned() && family != nullptr &&
           family->trait == Trait::two_lanes;
}

bool takes_the_long_way(Evidence& e) {
    return is_too_long(e) && e.right_when_search(has_one_route_to_each);
}

}  // namespace

Suspects grid_suspects() {
    using C = Confidence;
    return {
        // The fifteenth variant, with no steps at all, has other causes.
        {"missing_direction", C::exact, [](Evidence& e) { return moves_like(e, 14, drop_steps); }},
        {"edge_left_out", C::exact, [](Evidence& e) { return moves_like(e, 15, drop_edges); }},
        {"diagonal_moves", C::exact, [](Evidence& e) { return moves_like(e, 2, add_diagonals); }},
        {"never_turns_back", C::exact, only_heads_for_the_target},
        {"rows_wrap_round", C::exact,
         [](Evidence& e) {
             return moves_like(e, 1,
                               [](Moves& moves, int, const Grid&) { moves.rows_wrap = true; });
         }},
        {"ignores_walls", C::exact,
         [](Evidence& e) {
             return moves_like(e, 1, [](Moves& moves, int, const Grid&) { moves.wall_cost = 1; });
         }},
        {"rows_for_columns", C::likely,
         [](Evidence& e) { return !e.smallest.ran_away() && e.right_when(is_square); }},
        {"steps_off_the_grid", C::likely,
         [](Evidence& e) {
             return !e.smallest.returned() && right_inside_walls(e) && !e.right_when(is_square);
         }},
        {"steps_off_the_grid", C::possible, right_inside_walls},
    };
}

Suspects grid_search_suspects() {
    using C = Confidence;
    const Suspects own = {
        {"column_first", C::exact,
         [](Evidence& e) {
             return !e.passes_tiny() && e.right_when(has_ends_on_the_diagonal) &&
                    !e.right_when(is_square) && !misses_an_end().fits(e);
         }},
        {"stack_for_queue", C::likely,
         [](Evidence& e) { return takes_the_long_way(e) && !e.right_when(has_no_walls); }},
        {"greedy", C::likely,
         [](Evidence& e) { return takes_the_long_way(e) && e.right_when(has_no_walls); }},
        {"colliding_keys", C::exact,
         [](Evidence& e) {
             return fails_in_two_lanes(e) &&
                    e.right_on(Trait::deep, 4 * e.smallest.input.scale / 3);
         }},
        {"colliding_keys", C::possible,
         [](Evidence& e) {
             const Grid grid(e.smallest.input);
             const bool has_two_digits = std::max(grid.rows(), grid.cols) > 10;
             return fails_in_two_lanes(e) ||
                    (!e.passes_probes() && e.smallest.returned() && has_two_digits) ||
                    (loses_its_way(e) && e.right_when(is_one_line) && !right_inside_walls(e));
         }},
        {"weak_hash", C::likely,
         [](Evidence& e) {
             return e.passes_tiny() && e.smallest.ran_away() && e.growth(Trait::wide) > 1.2 &&
                    std::max(e.growth(Trait::wide), e.growth(Trait::deep)) <= 1.7;
         }},
    };
    return grid_suspects() + runaway_suspects() + own;
}

Suspect misses_an_end() {
    return {"misses_an_end", Confidence::likely, [](Evidence& e) {
                return !e.passes_tiny() && (e.right_when([](const Input& in) {
                    return Grid(in).start < Grid(in).target;
                }) || e.right_when([](const Input& in) {
                    return Grid(in).start > Grid(in).target;
                }) || e.right_when([](const Input& in) {
                    const Grid grid(in);
                    return grid.start / grid.cols != grid.target / grid.cols;
                }));
            }};
}

Suspect never_arrives(Confidence confidence) {
    return {"cannot_enter_end", confidence,
            [](Evidence& e) { return e.always([](const Input&) { return Value(-1); }); }};
}

bool only_heads_for_the_target(Evidence& e) {
    return moves_like(e, 1, head_for_the_target);
}

bool is_one_line(const Input& in) {
    return Grid(in).is_one_line();
}

}  // namespace checker
