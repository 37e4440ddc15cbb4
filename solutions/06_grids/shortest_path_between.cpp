// Finds the fewest moves from start to target where 0 is open and 1 is a wall, or -1.
// The full contract is in exercises.h.
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "exercises.h"

int shortest_path_between(const std::vector<std::vector<int>>& grid, std::pair<int, int> start,
                          std::pair<int, int> target) {
    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());

    using Cell = std::pair<int, int>;
    std::set<Cell> visited = {start};
    std::queue<std::pair<Cell, int>> queue;  // a cell, and the moves that reached it
    queue.push({start, 0});
    while (!queue.empty()) {
        const auto [current, moves] = queue.front();
        queue.pop();
        if (current == target) return moves;
        for (int k = 0; k < 4; ++k) {
            const int r = current.first + dr[k];
            const int c = current.second + dc[k];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            // A target that is a wall is never pushed, so it needs no case of its own.
            if (grid[r][c] == 1) continue;
            if (visited.count({r, c}) != 0) continue;
            visited.insert({r, c});
            queue.push({{r, c}, moves + 1});
        }
    }
    return -1;
}
