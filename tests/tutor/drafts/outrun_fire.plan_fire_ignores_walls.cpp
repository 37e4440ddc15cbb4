// CAUSE: It takes the row and column distance to each fire as the burning time, so the fire passes through walls.
#include <cstdlib>
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

bool safe(const vector<pair<int, int>>& fires, int r, int c, int minute) {
    for (auto f : fires) {  // FAULT
        if (abs(f.first - r) + abs(f.second - c) <= minute)  // FAULT
            return false;
    }
    return true;
}

int outrun_fire(const vector<string>& grid) {
    int n = grid.size();
    int m = grid[0].size();
    vector<pair<int, int>> fires;
    vector<vector<int>> arrive(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (grid[i][j] == 'F')
                fires.push_back({i, j});
            if (grid[i][j] == 'S') {
                arrive[i][j] = 0;
                q.push({i, j});
            }
        }
    }
    int dr[] = {0, 0, -1, 1};
    int dc[] = {-1, 1, 0, 0};
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        if (grid[r][c] == 'E')
            return arrive[r][c];
        for (int k = 0; k < 4; k++) {
            int a = r + dr[k];
            int b = c + dc[k];
            if (a < 0 || b < 0 || a >= n || b >= m || grid[a][b] == '#' || arrive[a][b] >= 0)
                continue;
            if (safe(fires, a, b, arrive[r][c] + 1)) {  // FAULT
                arrive[a][b] = arrive[r][c] + 1;
                q.push({a, b});
            }
        }
    }
    return -1;
}
