#include <algorithm>

#include "base/text.h"
#include "checker/named_inputs.h"
#include "checker/oracles.h"
#include "checker/shapes/grids/mazes.h"
#include "checker/shapes/plans/plans.h"
#include "checker/suspects.h"

namespace checker {
namespace {

Output way_through(const Input& in, const Moves& usual) {
    const std::string cells = base::join(in.text, "");
    // A model that walks through walls has no use for hammers.
    const int wear = usual.wall_cost < 0 ? 1 : 0;
    Moves moves = usual;
    moves.wall_cost = 1;
    const auto enter = [&](int /*from*/, int to, int used) {
        if (cells[to] == '#') used += wear;
        return used > in.limit ? -1 : used;
    };
    return output(oracle_walks(in.text, {in.start}, moves, in.limit + 1, enter)[in.target]);
}

Input with_hammers(Input in, int hammers) {
    in.limit = std::max(hammers, 0);
    return in;
}

bool has_no_hammers(const Input& in) {
    return in.limit == 0;
}

bool fails_only_with_ten(Evidence& e) {
    return loses_its_way(e) && e.right_when([](const Input& in) { return in.limit < 10; });
}

// About `n` states, with S and E in opposite corners.
Input rubble(int n, int hammers) {
    Random random(n);
    Strings grid = open_ground(n / (hammers + 1));
    for (std::string& row : grid) {
        for (char& cell : row) cell = random.below(100) < 38 ? '#' : '.';
    }
    grid[0][0] = 'S';
    grid.back().back() = 'E';
    return with_hammers(maze(grid), hammers);
}

Input row_of_walls(int n, int walls) {
    std::string row(std::max(walls + 2, n / 11), '.');
    for (int i = 1; i <= walls; ++i) row[i * (row.size() - 1) / (walls + 1)] = '#';
    row.front() = 'S';
    row.back() = 'E';
    return with_hammers(maze({row}), 10);
}

// Blocks of wall between opposite corners, which take every hammer or one more. Only in these
// does a route need both the full bag and the empty one, in the first column and the last.
Inputs solid_blocks() {
    Inputs blocks;
    for (int rows = 1; rows <= 12; ++rows) {
        for (int cols = rows == 1 ? 3 : 1; rows + cols <= 14; ++cols) {
            const int walls = rows + cols - 3;
            for (int corner = 0; corner < 4; ++corner) {
                const int row = corner / 2 * (rows - 1);
                const int col = corner % 2 * (cols - 1);
                Strings grid = filled(rows, cols, '#');
                grid[row][col] = 'S';
                grid[rows - 1 - row][cols - 1 - col] = 'E';
                blocks.push_back(with_hammers(maze(grid), std::min(walls, 10)));
            }
        }
    }
    return blocks;
}

}  // namespace

Rules break_through_rules() {
    Legend legend;
    legend.letters = ".#";
    legend.most_hammers = 10;
    legend.mixture = [](Random& random) { return "...." + std::string(random.between(2, 6), '#'); };
    legend.rare = solid_blocks();
    legend.families = {
        {"scattered walls", Trait::other, [](int n) { return rubble(n, 10); }},
        {"scattered walls", Trait::other, [](int n) { return rubble(n, 3); }, 4},
        {"a row with ten walls", Trait::other, [](int n) { return row_of_walls(n, 10); }, 16},
        {"a row with eleven walls", Trait::other, [](int n) { return row_of_walls(n, 11); }, 16},
    };

    Rules rules;
    rules.name = "break_through";
    rules.shape = plan_shape(legend);
    rules.under_moves = way_through;
    rules.oracle = [](const Input& in) { return way_through(in, {}); };
    const Suspects own = {
        {"first_arrival_wins", Confidence::exact,
         [](Evidence& e) {
             return (loses_its_way(e) || is_too_long(e)) && e.right_when(has_no_hammers) &&
                    e.right_when(is_one_line) && !fails_only_with_ten(e);
         }},
        {"miscounts_hammers", Confidence::exact,
         [](Evidence& e) {
             return e.solves_instead([](Input in) {
                 const int hammers = in.limit + 1;
                 return with_hammers(std::move(in), hammers);
             }) || e.solves_instead([](Input in) {
                 const int hammers = in.limit - 1;
                 return with_hammers(std::move(in), hammers);
             });
         }},
        {"states_collide", Confidence::exact, fails_only_with_ten},
        {"routes_share_a_bag", Confidence::likely,
         [](Evidence& e) {
             return loses_its_way(e) && e.right_when(has_no_hammers) &&
                    e.right_when([](const Input& in) { return cells_with(in, '#').empty(); });
         }},
        {"cannot_enter_end", Confidence::exact,
         [](Evidence& e) { return e.always([](const Input&) { return output(-1); }); }},
        misses_an_end(),
    };
    // With hammers in play, these would fit any answer that spends them badly.
    rules.suspects =
        own + without(grid_search_suspects(), {"column_first", "break_for_continue", "greedy"}) +
        for_one_distance(distance_suspects());
    return rules;
}

}  // namespace checker
