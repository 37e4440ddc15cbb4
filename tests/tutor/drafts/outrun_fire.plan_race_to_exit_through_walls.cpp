// CAUSE: It takes the fire's arrival time to be the row plus column distance to the nearest F instead of searching, as if fire passed through walls.
#include <cstdlib>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
#include "exercises.h"
using namespace std;

bool burning(const vector<pair<int, int>>& fires, int r, int c, int minute) {
    for (auto f : fires) { // FAULT
        int away = abs(f.first - r) + abs(f.second - c); // FAULT
        if (away <= minute) // FAULT
            return true;
    }
    return false;
}

int outrun_fire(const vector<string>& grid) {
    vector<string> house = grid;
    int rows = house.size();
    int cols = house[0].size();
    vector<pair<int, int>> fires;
    queue<tuple<int, int, int>> me;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (house[r][c] == 'F')
                fires.push_back({r, c});
            if (house[r][c] == 'S') {
                me.push({r, c, 0});
                house[r][c] = '#';
            }
        }
    }
    int dirs[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    while (!me.empty()) {
        auto [r, c, t] = me.front();
        me.pop();
        for (auto& d : dirs) {
            int nr = r + d[0];
            int nc = c + d[1];
            if (nr < 0 || nc < 0 || nr >= rows || nc >= cols || house[nr][nc] == '#')
                continue;
            if (burning(fires, nr, nc, t + 1)) // FAULT
                continue;
            if (house[nr][nc] == 'E')
                return t + 1;
            house[nr][nc] = '#';
            me.push({nr, nc, t + 1});
        }
    }
    return -1;
}
