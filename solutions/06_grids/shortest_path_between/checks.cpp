#include "suspects/suspects.h"

namespace checker::shortest_path_between_checks {

bool has_an_open_target(const Input& in) {
    const Grid grid(in);
    return grid.cells[grid.target] != grid.wall;
}

Value oracle(const Input& in) {
    return oracle_moves(Grid(in), {});
}

Checks checks(const Signature& signature) {
    Legend legend;
    legend.greatest = legend.wall = 1;
    legend.has_ends = false;
    legend.cell_names = {"start", "target"};
    legend.from_maze = [](int letter) { return letter == '#' ? 1 : 0; };

    Checks checks(grids(signature, legend), oracle);
    checks.under_moves = oracle_moves;
    checks.moves = plain_moves;
    checks.tests = {{"right_if_target_is_open", has_an_open_target}};
    return checks;
}

}  // namespace checker::shortest_path_between_checks
