// Finds the fewest moves from S to E, where each hammer breaks one wall, or -1.
// The full contract is in exercises.h.
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

int break_through(const std::vector<std::string>& grid, int hammers) {
    struct State {
        int row;
        int col;
        int left;  // hammers not yet used
    };

    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());

    using Table = std::vector<std::vector<int>>;
    // One copy of the maze for each number of hammers left, from 0 to all of them.
    std::vector<Table> dist(hammers + 1, Table(rows, std::vector<int>(cols, -1)));
    std::queue<State> queue;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (grid[row][col] != 'S') continue;
            dist[hammers][row][col] = 0;
            queue.push({row, col, hammers});
        }
    }

    while (!queue.empty()) {
        const auto [row, col, left] = queue.front();
        queue.pop();
        if (grid[row][col] == 'E') return dist[left][row][col];
        for (int k = 0; k < 4; ++k) {
            const int r = row + dr[k];
            const int c = col + dc[k];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            const int next_left = grid[r][c] == '#' ? left - 1 : left;
            if (next_left < 0) continue;
            if (dist[next_left][r][c] != -1) continue;
            dist[next_left][r][c] = dist[left][row][col] + 1;
            queue.push({r, c, next_left});
        }
    }
    return -1;
}
