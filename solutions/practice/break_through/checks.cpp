#include <algorithm>

#include "base/text.h"
#include "kinds/mazes.h"
#include "suspects/suspects.h"

namespace checker::break_through_checks {

Value way_through(const Grid& grid, const Moves& usual) {
    // A model that walks through walls has no use for hammers.
    const int wear = usual.wall_cost < 0 ? 1 : 0;
    Moves moves = usual;
    moves.wall_cost = 1;
    const auto enter = [&](int /*from*/, int to, int used) {
        if (grid.cells[to] == '#') used += wear;
        return used > grid.budget ? -1 : used;
    };
    return oracle_walks(grid, {grid.start}, moves, grid.budget + 1, enter)[grid.target];
}

Grid with_hammers(Grid grid, int hammers) {
    grid.budget = hammers;
    return grid;
}

MoveRule hammering(const Input& in) {
    return [grid = Grid(in)](Walk& walk) {
        walk.load += grid.cells[walk.place] == '#' ? 1 : 0;
        walk.carried = "with " + base::count_of(grid.budget - walk.load, "hammer") + " left";
        return walk.load <= grid.budget;
    };
}

// About `n` states, with S and E in opposite corners.
Grid rubble(int n, int hammers) {
    Random random(n);
    Strings grid = open_ground(n / (hammers + 1));
    for (std::string& row : grid) {
        for (char& cell : row) cell = random.below(100) < 38 ? '#' : '.';
    }
    grid[0][0] = 'S';
    grid.back().back() = 'E';
    return with_hammers(grid, hammers);
}

Grid row_of_walls(int n, int walls) {
    std::string row(std::max(walls + 2, n / 11), '.');
    for (int i = 1; i <= walls; ++i) row[i * (row.size() - 1) / (walls + 1)] = '#';
    row.front() = 'S';
    row.back() = 'E';
    return with_hammers(Strings{row}, 10);
}

// Blocks of wall between opposite corners, which take every hammer or one more. Only in these
// does a route need both the full bag and the empty one, in the first column and the last.
std::vector<Grid> solid_blocks() {
    std::vector<Grid> blocks;
    for (int rows = 1; rows <= 12; ++rows) {
        for (int cols = rows == 1 ? 3 : 1; rows + cols <= 14; ++cols) {
            const int walls = rows + cols - 3;
            for (int corner = 0; corner < 4; ++corner) {
                const int row = corner / 2 * (rows - 1);
                const int col = corner % 2 * (cols - 1);
                Strings grid = filled(rows, cols, '#');
                grid[row][col] = 'S';
                grid[rows - 1 - row][cols - 1 - col] = 'E';
                blocks.push_back(with_hammers(grid, std::min(walls, 10)));
            }
        }
    }
    return blocks;
}

Value oracle(const Input& in) {
    return way_through(Grid(in), {});
}

Checks checks(const Signature& signature) {
    Legend legend;
    legend.budget_noun = "hammer";
    legend.most_budget = 10;
    legend.tiny_cells = 5;
    legend.mix([](Random& random) { return "...." + std::string(random.between(2, 6), '#'); });
    legend.rare = solid_blocks();
    legend.patterns = {
        {"scattered walls", Trait::other, [](int n) { return rubble(n, 10); }},
        {"scattered walls", Trait::other, [](int n) { return rubble(n, 3); }, 4},
        {"a row with ten walls", Trait::other, [](int n) { return row_of_walls(n, 10); }, 16},
        {"a row with eleven walls", Trait::other, [](int n) { return row_of_walls(n, 11); }, 16},
    };

    Checks checks(grids(signature, legend), oracle);
    checks.under_moves = way_through;
    checks.moves = hammering;
    checks.tests = {
        {"right_without_hammers", [](const Input& in) { return in.get<int>(1) == 0; }},
        {"has_a_hammer_more", [](const Input& in) { return in.with(1, in.get<int>(1) + 1); }},
        {"has_a_hammer_fewer",
         [](const Input& in) { return in.with(1, std::max(0, in.get<int>(1) - 1)); }},
    };
    return checks;
}

}  // namespace checker::break_through_checks
