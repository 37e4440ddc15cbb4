// CAUSE: It collects the letters from E back to S and returns them without reversing.
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

std::string route_letters(const std::vector<std::string>& grid) {
    int H = grid.size();
    int W = grid[0].size();
    std::vector<std::string> came(H, std::string(W, ' '));
    std::queue<std::pair<int, int>> q;
    for (int r = 0; r < H; r++)
        for (int c = 0; c < W; c++)
            if (grid[r][c] == 'S') {
                came[r][c] = '*';
                q.push({r, c});
            }
    const std::string dirs = "URDL";
    const int dr[] = {-1, 0, 1, 0};
    const int dc[] = {0, 1, 0, -1};
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        if (grid[r][c] == 'E') {
            std::string route = "";
            while (came[r][c] != '*') {
                int k = dirs.find(came[r][c]);
                route.push_back(dirs[k]);  // FAULT
                r -= dr[k];
                c -= dc[k];
            }  // FAULT
            return route;  // FAULT
        }
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k];
            int nc = c + dc[k];
            if (nr >= 0 && nc >= 0 && nr < H && nc < W && grid[nr][nc] != '#' && came[nr][nc] == ' ') {
                came[nr][nc] = dirs[k];
                q.push({nr, nc});
            }
        }
    }
    return "";
}
