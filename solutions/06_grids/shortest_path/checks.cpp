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
    checks.suspects =
        grid_search_suspects() +
        Suspects{
            misses_an_end(),
            {"assumes_corners", Confidence::likely,
             [](Evidence& e) {
                 return !e.passes_tiny() && (e.right_when([](const Input& in) {
                     return Grid(in).cells.front() == 'S';
                 }) || e.right_when([](const Input& in) { return Grid(in).cells.back() == 'E'; }));
             }},
            {"assumes_corners", Confidence::exact,
             [](Evidence& e) {
                 return e.always(
                     [](const Input& in) { return Value(oracle_walks(Grid(in), {0}).back()); });
             }},
            never_arrives(Confidence::possible),
        } +
        for_one_distance(distance_suspects());
    return checks;
}

}  // namespace checker::shortest_path_checks
