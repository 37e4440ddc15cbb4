// Spells out a shortest route from S to E in the letters U, D, L and R.
// The full contract is in exercises.h.
#include <algorithm>
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

std::string route_letters(const std::vector<std::string>& grid) {
    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};
    const std::string letters = "UDLR";  // in the order of the direction arrays
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());

    // The move that first reached each cell, as an index k. It stands in for the parent.
    std::vector<std::vector<int>> came_by(rows, std::vector<int>(cols, -1));
    std::queue<std::pair<int, int>> queue;
    std::pair<int, int> target;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (grid[row][col] == 'E') target = {row, col};
            if (grid[row][col] != 'S') continue;
            came_by[row][col] = 0;  // Any mark will do: the walk back stops before it reads this.
            queue.push({row, col});
        }
    }

    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        for (int k = 0; k < 4; ++k) {
            const int r = row + dr[k];
            const int c = col + dc[k];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] == '#') continue;
            if (came_by[r][c] != -1) continue;
            came_by[r][c] = k;
            queue.push({r, c});
        }
    }

    auto [row, col] = target;
    if (came_by[row][col] == -1) return "";
    std::string path;
    while (grid[row][col] != 'S') {
        const int k = came_by[row][col];
        path += letters[k];
        row -= dr[k];
        col -= dc[k];
    }
    std::reverse(path.begin(), path.end());
    return path;
}
