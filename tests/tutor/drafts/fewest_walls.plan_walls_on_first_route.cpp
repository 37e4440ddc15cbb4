// CAUSE: It runs an ordinary first-in first-out search and keeps the first wall count to reach each cell, so it counts walls on the route with fewest moves rather than fewest walls.
#include <queue>
#include <string>
#include <utility>
#include <vector>
#include "exercises.h"

int fewest_walls(const std::vector<std::string>& grid) {
    const int rows = grid.size();
    const int cols = grid[0].size();
    std::vector<std::vector<int>> broken(rows, std::vector<int>(cols, -1));
    std::queue<std::pair<int, int>> todo; // FAULT
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < cols; ++c) {
            if (grid[r][c] == 'S') {
                broken[r][c] = 0;
                todo.push({r, c});
            }
        }
    }
    const std::pair<int, int> ways[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        if (grid[r][c] == 'E') { // FAULT
            return broken[r][c]; // FAULT
        }
        for (auto [a, b] : ways) {
            int r2 = r + a;
            int c2 = c + b;
            if (r2 < 0 || r2 >= rows || c2 < 0 || c2 >= cols) {
                continue;
            }
            if (broken[r2][c2] == -1) { // FAULT
                broken[r2][c2] = broken[r][c] + (grid[r2][c2] == '#' ? 1 : 0);
                todo.push({r2, c2}); // FAULT
            }
        }
    }
    return -1;
}
