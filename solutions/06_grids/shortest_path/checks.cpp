#include "draw/text.h"
#include "suspects/suspects.h"

namespace checker::shortest_path_checks {

Strings route_picture(const Input& in) {
    Grid grid(in);
    const Ints route = oracle_route(in.search().graph, grid.start, grid.target);
    if (length(route) < 3) return {};
    for (int i = 1; i + 1 < length(route); ++i) grid.cells[route[i]] = '*';
    return draw::grid_text(grid.letters());
}

Value oracle(const Input& in) {
    return oracle_moves(Grid(in), {});
}

Checks checks(const Signature& signature) {
    Checks checks(grids(signature), oracle);
    checks.under_moves = oracle_moves;
    checks.solution_picture = route_picture;
    checks.moves = plain_moves;
    checks.tests = {
        {"right_from_the_corner", [](const Input& in) { return Grid(in).cells.front() == 'S'; }},
        {"right_to_the_corner", [](const Input& in) { return Grid(in).cells.back() == 'E'; }},
        {"goes_corner_to_corner",
         [](const Input& in) { return Value(oracle_walks(Grid(in), {0}).back()); }},
    };
    return checks;
}

}  // namespace checker::shortest_path_checks
