// Finds the fewest moves from S to E, or -1. Only # blocks the way: E can be entered.
// The full contract is in exercises.h.
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

int shortest_path(const std::vector<std::string>& grid) {
    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());

    std::vector<std::vector<int>> dist(rows, std::vector<int>(cols, -1));
    std::queue<std::pair<int, int>> queue;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (grid[row][col] != 'S') continue;
            dist[row][col] = 0;
            queue.push({row, col});
        }
    }

    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        if (grid[row][col] == 'E') return dist[row][col];
        for (int k = 0; k < 4; ++k) {
            const int r = row + dr[k];
            const int c = col + dc[k];
            // Bounds before walls: off the grid there is no cell to look at.
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] == '#') continue;
            if (dist[r][c] != -1) continue;
            dist[r][c] = dist[row][col] + 1;
            queue.push({r, c});
        }
    }
    return -1;
}
