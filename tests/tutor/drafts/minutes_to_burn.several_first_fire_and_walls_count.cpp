// The break keeps only the first fire in each row. Also the last check treats walls as grass that never burned.
#include <algorithm>
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"
using namespace std;

int minutes_to_burn(const vector<string>& grid) {
    int n = grid.size(), m = grid[0].size();
    vector<vector<int>> t(n, vector<int>(m, -1));
    queue<pair<int,int>> q;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (grid[i][j] == 'F') {
                t[i][j] = 0;
                q.push({i, j});
                break; // FAULT
            }
        }
    }
    int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
    while (!q.empty()) {
        auto [r, c] = q.front(); q.pop();
        for (int d = 0; d < 4; d++) {
            int a = r + dr[d], b = c + dc[d];
            if (a >= 0 && a < n && b >= 0 && b < m && grid[a][b] != '#' && t[a][b] == -1) {
                t[a][b] = t[r][c] + 1;
                q.push({a, b});
            }
        }
    }
    int ans = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (t[i][j] == -1) return -1; // FAULT
            ans = max(ans, t[i][j]);
        }
    }
    return ans;
}
