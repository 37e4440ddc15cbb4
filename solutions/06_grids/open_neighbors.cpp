// Lists the cells above, below, left and right of (row, col) that are on the grid and not walls.
// The full contract is in exercises.h.
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

std::vector<std::pair<int, int>> open_neighbors(const std::vector<std::string>& grid, int row,
                                                int col) {
    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());

    std::vector<std::pair<int, int>> neighbors;
    for (int k = 0; k < 4; ++k) {
        const int r = row + dr[k];
        const int c = col + dc[k];
        // Bounds before walls: off the grid there is no cell to look at.
        if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
        if (grid[r][c] == '#') continue;
        neighbors.push_back({r, c});
    }
    return neighbors;
}
