#include "suspects/suspects.h"

namespace checker::shortest_path_between_checks {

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
    checks.suspects = grid_search_suspects() + for_one_distance(distance_suspects()) +
                      Suspects{{"target_is_a_wall", Confidence::exact, [](Evidence& e) {
                                    return e.right_when([](const Input& in) {
                                        const Grid grid(in);
                                        return grid.cells[grid.target] != grid.wall;
                                    });
                                }}};
    return checks;
}

}  // namespace checker::shortest_path_between_checks
