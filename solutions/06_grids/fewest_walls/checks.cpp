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

Value moves_through_walls(const Input& in) {
    Moves anywhere;
    anywhere.wall_cost = 1;
    return oracle_moves(Grid(in), anywhere);
}

Value oracle(const Input& in) {
    return cheapest_demolition(Grid(in), {});
}

Checks checks(const Signature& signature) {
    Legend legend;
    legend.walls_can_be_entered = true;
    legend.patterns = {{"a single row of solid wall", Trait::other, solid_row}};

    Checks checks(grids(signature, legend), oracle);
    checks.under_moves = cheapest_demolition;
    checks.moves = [](const Input& in) -> MoveRule {
        return [grid = Grid(in)](Walk& walk) {
            walk.cost -= grid.cells[walk.place] == '#' ? 0 : 1;
            return true;
        };
    };
    checks.tests = {{"counts_moves", moves_through_walls}};
    return checks;
}

}  // namespace checker::fewest_walls_checks
