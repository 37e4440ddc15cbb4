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
    checks.fault = [](const Input&, const Value& got, const Value& right) -> std::string {
        for (const Pair& cell : right.as<Pairs>()) {
            if (!lists(got, cell)) return literals(cell) + " is missing.";
        }
        return got.length() == right.length() ? "" : "Yours has a cell too many.";
    };
    checks.suspects =
        grid_suspects() +
        Suspects{
            {"column_first", Confidence::exact,
             [](Evidence& e) {
                 return e.mended_by([](const Trial& t) {
                     Pairs cells = t.got.as<Pairs>();
                     for (Pair& cell : cells) std::swap(cell.first, cell.second);
                     return Value(cells);
                 });
             }},
            {"own_neighbour", Confidence::exact,
             [](Evidence& e) {
                 return e.every_miss([](const Trial& t) {
                     return lists(t.got, {t.input.get<int>(1), t.input.get<int>(2)});
                 });
             }},
            {"steps_off_the_grid", Confidence::possible,
             [](Evidence& e) {
                 return e.every_miss(
                     [](const Trial& t) { return t.got.length() > t.right.length(); });
             }},
            {"cannot_enter_end", Confidence::exact,
             [](Evidence& e) {
                 return e.right_when([](const Input& in) { return Grid(in).lacks("SE"); });
             }},
        };
    return checks;
}

}  // namespace checker::open_neighbors_checks
