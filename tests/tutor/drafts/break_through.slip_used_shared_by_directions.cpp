// Raises the popped state's own hammer count inside the direction loop, so a wall in one direction also costs a hammer in the directions tried after it.
#include <map>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

#include "exercises.h"
using namespace std;

int break_through(const vector<string>& grid, int hammers) {
    int n = grid.size(), m = grid[0].size();
    vector<vector<vector<int>>> d(hammers + 1, vector<vector<int>>(n, vector<int>(m, -1)));
    queue<tuple<int, int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (grid[i][j] == 'S') {
                d[0][i][j] = 0;
                q.push({i, j, 0});
            }
    int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
    while (!q.empty()) {
        auto [x, y, used] = q.front();
        q.pop();
        int sofar = d[used][x][y];
        if (grid[x][y] == 'E') return sofar;
        for (int k = 0; k < 4; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            if (grid[nx][ny] == '#') {
                if (used == hammers) continue;
                used++; // FAULT
            }
            if (d[used][nx][ny] == -1) {
                d[used][nx][ny] = sofar + 1;
                q.push({nx, ny, used});
            }
        }
    }
    return -1;
}
