#include <cstdlib>

#include "suspects/suspects.h"

namespace checker::shortest_climb_checks {

using CanMove = bool (*)(int from, int to);  // between these two heights

bool rises_gently(int from, int to) {
    return to <= from + 1;
}

// Forwards, from every cell of height 0 at once.
Value climb(const Grid& map, CanMove can_move, const Moves& moves = {}) {
    const auto enter = [&](int from, int to, int /*load*/) {
        return can_move(map.cells[from], map.cells[to]) ? 0 : -1;
    };
    return oracle_walks(map, map.find(0), moves, 1, enter)[map.target];
}

Value oracle(const Input& in) {
    return climb(Grid(in), rises_gently);
}

// The result for a walker who may rise and drop by this much, or by any amount if it is -1.
template <int rise, int drop>
Value climb_within(const Input& in) {
    return climb(Grid(in), [](int from, int to) {
        return (rise == -1 || to - from <= rise) && (drop == -1 || from - to <= drop);
    });
}

constexpr int greatest_height = 1'000'000;

// The summit is its last cell.
Grid hills(int rows, Ints heights) {
    const int cols = length(heights) / rows;
    Grid map(cols, std::move(heights));
    map.start = map.size() - 1;
    return map;
}

// Each cell of the beach is a little nearer to the summit than the one before.
Grid long_beach(int n) {
    Grid map = hills(2, Ints(n - n % 2, 1));
    std::fill_n(map.cells.begin(), n / 4, 0);
    return map;
}

// Every cell but the last is a place to start from.
Grid cliff_over_the_sea(int n) {
    Grid map = hills(1, Ints(n));
    map.cells.back() = greatest_height;
    return map;
}

// In 16 bits the cliff would look like a gentle step.
Grid cliff_that_wraps(int n) {
    Grid map = hills(1, Ints(n, 1));
    map.cells[0] = 0;
    map.cells[n / 2] = 1 << 16 | 1;
    return map;
}

// Heights drawn freely are mostly cliffs, so a trail that can be walked is laid over them.
Grid random_hills(Random& random, int index) {
    const int most = index < 960 ? 4 + index / 160 : 20;
    const int rows = random.between(2, most);
    const int cols = index % 4 == 0 ? rows : random.between(2, most);
    const int highest = random.between(3, 9);
    Grid map(cols, {});
    while (map.size() < rows * cols)
        map.cells.push_back(random.between(index % 5 == 0 ? 0 : 1, highest));
    int row = random.below(rows);
    int col = random.below(cols);
    Ints trodden(map.size());
    for (int level = 0, steps = map.size(); steps > 0; --steps) {
        if (trodden[row * cols + col]++ == 0) map.cells[row * cols + col] = level;
        level = random.below(5) == 0 ? 1 : map.cells[row * cols + col] + 1;
        const int way = random.below(4);
        if (way < 2) row = std::clamp(row + 2 * way - 1, 0, rows - 1);
        if (way >= 2) col = std::clamp(col + 2 * way - 5, 0, cols - 1);
    }
    map.start = row * cols + col;
    return map;
}

Checks checks(const Signature& signature) {
    Legend legend;
    legend.greatest = greatest_height;
    legend.wall = -1;
    legend.has_ends = false;
    legend.cell_names = {"summit"};
    legend.source = 0;
    legend.can_move = rises_gently;
    legend.tiny_cells = 4;
    // A maze becomes a plateau with cliffs for walls, and S as the only way up.
    legend.from_maze = [](int letter) { return letter == 'S' ? 0 : letter == '#' ? 9 : 1; };
    legend.random = random_hills;
    legend.patterns = {
        {"one long slope", Trait::other, [](int n) { return hills(1, numbers_below(n)); }},
        {"a long beach", Trait::many_sources, long_beach, 4},
        {"a high cliff over the sea", Trait::other, cliff_over_the_sea},
        {"a path with a high cliff on it", Trait::other, cliff_that_wraps, 1024},
    };

    Checks checks(grids(signature, legend), oracle);
    checks.under_moves = [](const Grid& map, const Moves& moves) {
        return climb(map, rises_gently, moves);
    };
    checks.moves = plain_moves;
    checks.tests = {
        {"rises_freely_and_drops_gently", climb_within<-1, 1>},
        {"drops_gently", climb_within<1, 1>},
        {"never_drops", climb_within<1, 0>},
        {"rises_freely", climb_within<-1, -1>},
        {"only_rises",
         [](const Input& in) {
             return climb(Grid(in), [](int from, int to) { return to == from + 1; });
         }},
        {"right_with_one_source", [](const Search& search) { return search.sources.size() <= 1; }},
    };
    return checks;
}

}  // namespace checker::shortest_climb_checks
