// Keeps one set of keys for the whole search instead of one per state, so a key found on one branch opens doors on all, and no cell is visited again.
#include <cctype>
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

int keys_and_doors(const std::vector<std::string>& grid) {
    int rows = grid.size();
    int cols = grid[0].size();
    std::set<char> pocket; // FAULT
    std::vector<std::vector<int>> dist(rows, std::vector<int>(cols, -1)); // FAULT
    std::queue<std::pair<int, int>> q; // FAULT
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == 'S') {
                dist[r][c] = 0;
                q.push({r, c});
            }
        }
    }
    std::vector<std::pair<int, int>> ways = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        char here = grid[r][c];
        if (here == 'E') return dist[r][c];
        if (here >= 'a' && here <= 'd') pocket.insert(here); // FAULT
        for (auto way : ways) {
            int nr = r + way.first, nc = c + way.second;
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            char ch = grid[nr][nc];
            if (ch == '#') continue;
            if (dist[nr][nc] != -1) continue; // FAULT
            if (ch >= 'A' && ch <= 'D' && !pocket.count(std::tolower(ch))) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return -1;
}
