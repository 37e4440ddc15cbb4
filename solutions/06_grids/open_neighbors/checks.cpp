#include <algorithm>

#include "suspects/suspects.h"

namespace checker::open_neighbors_checks {

Value one_move_away(const Grid& grid, const Moves& moves) {
    const Ints cost = oracle_walks(grid, {grid.start}, moves);
    Pairs cells;
    for (int cell = 0; cell < grid.size(); ++cell) {
        if (cost[cell] == 1) cells.push_back(grid.position(cell));
    }
    return cells;
}

bool lists(const Value& cells, Pair cell) {
    return std::count(cells.as<Pairs>().begin(), cells.as<Pairs>().end(), cell) > 0;
}

Value transposed(const Trial& t) {
    Pairs cells = t.got.as<Pairs>();
    for (Pair& cell : cells) std::swap(cell.first, cell.second);
    return cells;
}

Value oracle(const Input& in) {
    return one_move_away(Grid(in), {});
}

Checks checks(const Signature& signature) {
    Legend legend;
    legend.letters = ".#SE";
    legend.has_ends = false;
    legend.cell_names = {"the cell"};
    legend.tiny_cells = 4;

    Checks checks(grids(signature, legend), oracle);
    checks.under_moves = one_move_away;
    checks.fault = [](const Input&, const Value& got, const Value& right) -> Fault {
        for (const Pair& cell : right.as<Pairs>()) {
            if (!lists(got, cell)) return literals(cell) + " is missing.";
        }
        return got.length() == right.length() ? "" : "Yours has a cell too many.";
    };
    checks.tests = {
        {"mended_by_transposing", transposed},
        {"lists_the_cell_itself",
         [](const Trial& t) {
             return lists(t.got, {t.input.get<int>(1), t.input.get<int>(2)});
         }},
        {"right_without_letters", [](const Input& in) { return Grid(in).lacks("SE"); }},
    };
    return checks;
}

}  // namespace checker::open_neighbors_checks
