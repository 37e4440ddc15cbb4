// Takes the fire's arrival time to be rows apart plus columns apart, as if fire went through walls, instead of searching from the fires.
#include <cstdlib>
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

using Spot = std::pair<int, int>;

bool burning(const std::vector<Spot>& fires, int r, int c, int minute) {
    for (const Spot& f : fires) { // FAULT
        if (std::abs(f.first - r) + std::abs(f.second - c) <= minute) return true; // FAULT
    }
    return false;
}

int outrun_fire(const std::vector<std::string>& grid) {
    int rows = grid.size(), cols = grid[0].size();
    std::vector<Spot> fires;
    std::vector<std::vector<int>> when(rows, std::vector<int>(cols, -1));
    std::queue<Spot> me;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == 'F') fires.push_back({r, c});
            if (grid[r][c] == 'S') {
                me.push({r, c});
                when[r][c] = 0;
            }
        }
    }
    while (!me.empty()) {
        auto [r, c] = me.front();
        me.pop();
        if (grid[r][c] == 'E') return when[r][c];
        Spot near[4] = {{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}};
        for (auto [a, b] : near) {
            if (a < 0 || b < 0 || a >= rows || b >= cols) continue;
            if (grid[a][b] == '#' || when[a][b] != -1) continue;
            if (burning(fires, a, b, when[r][c] + 1)) continue;
            when[a][b] = when[r][c] + 1;
            me.push({a, b});
        }
    }
    return -1;
}
