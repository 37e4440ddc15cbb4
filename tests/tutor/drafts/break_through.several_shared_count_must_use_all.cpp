// CAUSE: It lowers the popped state's hammer count inside the direction loop, so later directions lose the hammer too, and it accepts E only with no hammers left.
#include <array>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "exercises.h"

int break_through(const std::vector<std::string>& grid, int hammers) {
    int R = grid.size();
    int C = grid[0].size();
    std::set<std::tuple<int, int, int>> seen;
    std::queue<std::array<int, 4>> q;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (grid[r][c] == 'S') {
                q.push({r, c, hammers, 0});
                seen.insert({r, c, hammers});
            }
    int dr[] = {-1, 0, 0, 1};
    int dc[] = {0, -1, 1, 0};
    while (!q.empty()) {
        auto [r, c, h, moves] = q.front();
        q.pop();
        if (grid[r][c] == 'E' && h == 0)  // FAULT
            return moves;
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i];
            int nc = c + dc[i];
            if (nr < 0 || nc < 0 || nr >= R || nc >= C)
                continue;
            if (grid[nr][nc] == '#') {
                if (h == 0)
                    continue;
                h--;  // FAULT
            }
            if (seen.insert({nr, nc, h}).second)
                q.push({nr, nc, h, moves + 1});
        }
    }
    return -1;
}
