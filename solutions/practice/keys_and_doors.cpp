// Finds the fewest moves from S to E, where a door needs its key, or -1.
// The full contract is in exercises.h.
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

int keys_and_doors(const std::vector<std::string>& grid) {
    struct State {
        int row;
        int col;
        int keys;  // one bit for each key held: 1 for a, 2 for b, 4 for c and 8 for d
    };

    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());

    using Table = std::vector<std::vector<int>>;
    // One copy of the maze for each set of keys.
    std::vector<Table> dist(16, Table(rows, std::vector<int>(cols, -1)));
    std::queue<State> queue;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (grid[row][col] != 'S') continue;
            dist[0][row][col] = 0;
            queue.push({row, col, 0});
        }
    }

    while (!queue.empty()) {
        const auto [row, col, keys] = queue.front();
        queue.pop();
        if (grid[row][col] == 'E') return dist[keys][row][col];
        for (int k = 0; k < 4; ++k) {
            const int r = row + dr[k];
            const int c = col + dc[k];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            const char cell = grid[r][c];
            if (cell == '#') continue;
            if (cell >= 'A' && cell <= 'D' && (keys & (1 << (cell - 'A'))) == 0) continue;
            int next_keys = keys;
            if (cell >= 'a' && cell <= 'd') next_keys |= 1 << (cell - 'a');
            if (dist[next_keys][r][c] != -1) continue;
            dist[next_keys][r][c] = dist[keys][row][col] + 1;
            queue.push({r, c, next_keys});
        }
    }
    return -1;
}
