// A cell that the fire never reaches has time -1, and the safety check treats that as already burning.
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"
using namespace std;

vector<vector<int>> spread(const vector<string>& g, char from) {
    int n = g.size(), m = g[0].size();
    vector<vector<int>> t(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (g[i][j] == from) {
                t[i][j] = 0;
                q.push({i, j});
            }
    int di[4] = {1, 0, -1, 0}, dj[4] = {0, 1, 0, -1};
    while (!q.empty()) {
        auto [i, j] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int a = i + di[k], b = j + dj[k];
            if (a < 0 || a >= n || b < 0 || b >= m || g[a][b] == '#' || t[a][b] != -1) continue;
            t[a][b] = t[i][j] + 1;
            q.push({a, b});
        }
    }
    return t;
}

int outrun_fire(const vector<string>& grid) {
    vector<vector<int>> fire = spread(grid, 'F');
    vector<vector<int>> you = spread(grid, 'S');
    // if the fire could cut me off on the way, it would also beat me to the exit
    for (size_t i = 0; i < grid.size(); i++)
        for (size_t j = 0; j < grid[i].size(); j++)
            if (grid[i][j] == 'E') {
                if (you[i][j] < fire[i][j]) return you[i][j]; // FAULT
            }
    return -1;
}
