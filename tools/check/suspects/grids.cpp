// How an answer moves about a grid.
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
template <void (*change)(Moves&, int variant, const Grid&), int variants = 1>
bool moves_like(Evidence& e) {
    for (int variant = 1; variant <= variants; ++variant) {
        const auto agrees = [&](const Trial& t) {
            Moves moves;
            const Grid grid(t.input);
            change(moves, variant, grid);
            return e.subject.accepts(t.input, t.got, e.subject.checks.under_moves(grid, moves));
        };
        if (e.every_trial(agrees)) return true;
    }
    return false;
}

void wrap_rows(Moves& moves, int /*variant*/, const Grid& /*grid*/) {
    moves.rows_wrap = true;
}

void open_walls(Moves& moves, int /*variant*/, const Grid& /*grid*/) {
    moves.wall_cost = 1;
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

bool fails_in_two_lanes(Evidence& e) {
    const Family* family = e.smallest.input.family;
    return family != nullptr && family->trait == Trait::two_lanes &&
           e.right_on(Trait::deep, 4 * e.smallest.input.scale / 3);
}

}  // namespace

Tests grid_tests() {
    return {
        // The fifteenth variant, with no steps at all, has other causes.
        {"lacks_a_direction", moves_like<drop_steps, 14>},
        {"avoids_an_edge", moves_like<drop_edges, 15>},
        {"moves_diagonally", moves_like<add_diagonals, 2>},
        {"only_heads_for_the_target", moves_like<head_for_the_target>},
        {"wraps_rows", moves_like<wrap_rows>},
        {"walks_through_walls", moves_like<open_walls>},
        {"fails_in_two_lanes", fails_in_two_lanes},
        {"right_inside_walls", right_inside_walls},
        {"right_without_walls", has_no_walls},
        {"right_on_squares", is_square},
        {"right_on_the_diagonal", has_ends_on_the_diagonal},
        {"right_in_a_corridor", [](const Input& in) { return Grid(in).is_one_line(); }},
        {"right_if_start_is_first", [](const Search& s) { return s.sources[0] < s.target; }},
        {"right_if_end_is_first", [](const Search& s) { return s.sources[0] > s.target; }},
        {"right_if_ends_are_on_two_rows",
         [](const Search& s) { return s.sources[0] / s.cols != s.target / s.cols; }},
    };
}

}  // namespace checker
