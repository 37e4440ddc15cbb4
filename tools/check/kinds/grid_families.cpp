// Large and random mazes.

#include <algorithm>
#include <cmath>

#include "kinds/grids.h"
#include "kinds/mazes.h"

namespace checker {
namespace {

int side_for(int cells) {
    return static_cast<int>(std::sqrt(cells));
}

Grid with_ends(Strings grid, int start_row, int start_col, int end_row, int end_col) {
    grid[start_row][start_col] = 'S';
    grid[end_row][end_col] = 'E';
    return grid;
}

Grid open_square(int n) {
    const int side = side_for(n);
    return with_ends(filled(side, side, '.'), 0, 0, side - 1, side - 1);
}

Grid from_the_centre(int n) {
    const int side = side_for(n);
    return with_ends(filled(side, side, '.'), side / 2, side / 2, 0, 0);
}

Grid walled_in(int n) {
    const int side = side_for(n);
    Strings grid = filled(side, side, '.');
    grid[0][1] = grid[1][0] = '#';
    return with_ends(grid, side - 1, side - 1, 0, 0);
}

// It has the most columns, and little to search.
Grid far_end_of_a_row(int n) {
    Strings grid = filled(1, n, '#');
    grid[0][n - 2] = '.';
    return with_ends(grid, 0, n - 1, 0, n - 3);
}

Grid winding(int rows, int cols) {
    rows = (rows - 1) | 1;
    return snake(rows, cols);
}

// Staircases pack closer than straight corridors, so this route takes in two cells of every three.
Grid winding_aslant(int n) {
    const int side = side_for(n);
    Strings grid = filled(side, side, '.');
    for (int sum = 2; sum < 2 * side - 3; sum += 3) {
        const int first = std::max(0, sum - side + 1);
        const int last = std::min(sum, side - 1);
        for (int row = first + sum % 2; row < last + sum % 2; ++row) grid[row][sum - row] = '#';
    }
    return with_ends(grid, 0, 0, side - 1, side - 1);
}

Grid comb(int n) {
    const int side = (side_for(n) - 1) | 1;
    Strings grid = filled(side, side, '.');
    for (int row = 1; row < side; ++row) {
        for (int col = 1; col < side; col += 2) grid[row][col] = '#';
    }
    return with_ends(grid, 0, 0, side - 1, side - 1);
}

void carve_h(Strings& grid, int row, int col, int arm) {
    if (arm < 2) return;
    for (int i = -arm; i <= arm; ++i)
        grid[row][col + i] = grid[row + i][col - arm] = grid[row + i][col + arm] = '.';
    for (const int down : {-arm, arm}) {
        for (const int across : {-arm, arm}) carve_h(grid, row + down, col + across, arm / 2);
    }
}

// Every tip is as far from S as every other, so the queue grows very long, and only one of its
// entries leads to E. That is the tip `thirds` of the way along the diagonal.
Grid h_tree(int n, int thirds) {
    int arm = 2;
    while (8 * arm - 3 <= side_for(n) + side_for(n) / 8) arm *= 2;
    Strings grid = filled(4 * arm - 3, 4 * arm - 3, '#');
    carve_h(grid, 2 * arm - 2, 2 * arm - 2, arm);
    // The largest is a little more than the contract allows, and loses its outermost tips.
    grid.resize(std::min(length(grid), 500));
    for (std::string& row : grid) row.resize(grid.size());
    const int tip = (arm - 1) * thirds / 3 * 4;
    return with_ends(grid, 2 * arm - 2, 2 * arm - 2, tip, tip);
}

Grid scattered_maze(int rows, int cols, int percent_walls, Random& random) {
    const Strings grid =
        scattered_walls(rows, cols, percent_walls, [&] { return random.below(100); });
    const int start = random.below(rows * cols);
    const int end = (start + random.between(1, rows * cols - 1)) % (rows * cols);
    return with_ends(grid, start / cols, start % cols, end / cols, end % cols);
}

Grid scattered(int n) {
    Random random(n);
    return scattered_maze(side_for(n), side_for(n), 25, random);
}

}  // namespace

Grid random_maze(Random& random, int index) {
    const int most = index < 900 ? 3 + index / 90 : 30;
    const int rows = random.between(3, most);
    const int cols = index % 4 == 0 ? rows : random.between(3, most);
    return scattered_maze(rows, cols, index % 16 == 1 && most < 9 ? 0 : random.between(10, 39),
                          random);
}

Strings open_ground(int cells, int rows) {
    if (rows == 0) rows = std::max(3, side_for(cells));
    return filled(rows, std::max(3, cells / rows), '.');
}

// Only those go to full size that have the most of something: rows, columns, area, moves or queue.
std::vector<GridPattern> maze_patterns(bool fewer) {
    std::vector<GridPattern> all = {
        {"a single row, end to end", Trait::other,
         [](int n) { return with_ends(filled(1, n, '.'), 0, 0, 0, n - 1); }, 4},
        {"two long rows", Trait::two_lanes,
         [](int n) { return with_ends(filled(2, n / 2, '.'), 0, 0, 0, n / 2 - 1); }},
        {"two long columns", Trait::two_lanes,
         [](int n) { return with_ends(filled(n / 2, 2, '.'), 0, 0, n / 2 - 1, 0); }},
        {"a single column, end to end", Trait::other,
         [](int n) { return with_ends(filled(n, 1, '.'), n - 1, 0, 0, 0); }},
        {"an open square, corner to corner", Trait::many_routes, open_square, 16},
        {"an open square, from its centre", Trait::other, from_the_centre},
        {"an open square with the end walled in", Trait::other, walled_in, 16},
        {"one winding corridor", Trait::deep,
         [](int n) { return winding(side_for(n), side_for(n)); }, 4},
        {"a narrow winding corridor", Trait::narrow, [](int n) { return winding(n / 3, 3); }, 16},
        {"one corridor that winds aslant", Trait::other, winding_aslant, 16},
        {"a comb of dead ends", Trait::wide, comb, 16},
        {"corridors that keep on branching", Trait::other, [](int n) { return h_tree(n, 1); }},
        {"corridors that keep on branching", Trait::other, [](int n) { return h_tree(n, 3); }, 4},
        {"corridors that keep on branching", Trait::other, [](int n) { return h_tree(n, 2); }},
        {"two rows of solid wall", Trait::many_walls,
         [](int n) { return with_ends(filled(2, n / 2, '#'), 0, 0, 1, n / 2 - 1); }, 16},
        {"scattered walls", Trait::other, scattered, 16},
        {"a single row, with both ends at the far right", Trait::other, far_end_of_a_row},
    };
    if (!fewer) return all;
    for (GridPattern& pattern : all) pattern.divisor = std::max(pattern.divisor, 4);
    all.front().divisor = 1;  // the single row, which has the longest route of all
    all.back() = {"a single column, with both ends at the bottom", Trait::other,
                  [](int n) { return with_ends(filled(n, 1, '#'), n - 1, 0, n - 2, 0); }};
    return all;
}

}  // namespace checker
