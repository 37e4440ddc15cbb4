#include "suspects/suspects.h"

namespace checker::count_rooms_checks {

Value rooms_of_at_least(const Input& in, int cells) {
    const Search search = in.search();
    const Ints group = oracle_groups(search.graph);
    Ints sizes(group.size());
    int rooms = 0;
    for (const int cell : search.sources) rooms += ++sizes[group[cell]] == cells ? 1 : 0;
    return rooms;
}

// The searches that a scan row by row begins, if each moves like this.
Value searches_begun(const Grid& grid, const Moves& moves) {
    std::vector<bool> seen(grid.size());
    int searches = 0;
    for (const int start : grid.find('.')) {
        if (seen[start]) continue;
        ++searches;
        const Ints cost = oracle_walks(grid, {start}, moves);
        for (int cell = 0; cell < length(cost); ++cell) seen[cell] = seen[cell] || cost[cell] >= 0;
    }
    return searches;
}

Grid chessboard(int n) {
    Strings grid = open_ground(n);
    for (int row = 0; row < length(grid); ++row) {
        for (int col = row % 2; col < length(grid[row]); col += 2) grid[row][col] = '#';
    }
    return grid;
}

Value oracle(const Input& in) {
    return rooms_of_at_least(in, 1);
}

Checks checks(const Signature& signature) {
    Legend legend;
    legend.has_ends = false;
    legend.source = '.';
    legend.from_maze = [](int letter) { return letter == '#' ? letter : '.'; };
    legend.tiny_cells = 8;
    legend.mix([](Random& random) { return "...." + std::string(random.between(1, 5), '#'); });
    legend.patterns = {{"a chessboard of tiny rooms", Trait::other, chessboard}};

    Checks checks(grids(signature, legend), oracle);
    checks.under_moves = searches_begun;
    checks.tests = {
        {"counts_no_loner", [](const Input& in) { return rooms_of_at_least(in, 2); }},
        {"counts_every_vertex", [](const Input& in) { return Value(length(Grid(in).find('.'))); }},
        {"counts_one_at_most",
         [](const Input& in) { return Value(std::min(1, oracle(in).as<int>())); }},
    };
    return checks;
}

}  // namespace checker::count_rooms_checks
