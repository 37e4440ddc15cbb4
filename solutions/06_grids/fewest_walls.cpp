// Finds the fewest walls that must be knocked down to get from S to E.
// The full contract is in exercises.h.
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

int fewest_walls(const std::vector<std::string>& grid) {
    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());

    std::vector<std::vector<int>> walls(rows, std::vector<int>(cols, -1));
    std::deque<std::pair<int, int>> queue;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (grid[row][col] != 'S') continue;
            walls[row][col] = 0;
            queue.push_back({row, col});
        }
    }

    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop_front();
        if (grid[row][col] == 'E') return walls[row][col];
        for (int k = 0; k < 4; ++k) {
            const int r = row + dr[k];
            const int c = col + dc[k];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            // A cell costs the same to enter from every side, so its first visit is its best.
            if (walls[r][c] != -1) continue;
            if (grid[r][c] == '#') {
                walls[r][c] = walls[row][col] + 1;
                queue.push_back({r, c});
            } else {
                walls[r][c] = walls[row][col];
                queue.push_front({r, c});
            }
        }
    }
    return -1;  // Not reached: with walls out of the way, every cell can be.
}
