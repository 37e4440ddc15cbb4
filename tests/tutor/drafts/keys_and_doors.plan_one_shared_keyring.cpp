// CAUSE: It keeps one key ring for the whole search and visits each cell once, instead of making the keys held part of each state.
#include <queue>
#include <set>
#include <string>
#include <vector>
#include "exercises.h"
using namespace std;

int keys_and_doors(const vector<string>& grid) {
    int n = grid.size();
    int m = grid[0].size();
    vector<vector<int>> dist(n, vector<int>(m, -1)); // FAULT
    set<char> keyring; // FAULT
    queue<pair<int, int>> q; // FAULT
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (grid[i][j] == 'S') {
                q.push({i, j});
                dist[i][j] = 0;
            }
    int di[4] = {-1, 1, 0, 0};
    int dj[4] = {0, 0, -1, 1};
    while (!q.empty()) {
        int i = q.front().first;
        int j = q.front().second;
        q.pop();
        if (grid[i][j] == 'E')
            return dist[i][j];
        for (int d = 0; d < 4; d++) {
            int ni = i + di[d];
            int nj = j + dj[d];
            if (ni < 0 || nj < 0 || ni >= n || nj >= m || grid[ni][nj] == '#')
                continue;
            if (dist[ni][nj] != -1) // FAULT
                continue;
            char ch = grid[ni][nj];
            if (ch >= 'A' && ch <= 'D' && !keyring.count(ch - 'A' + 'a')) // FAULT
                continue;
            if (ch >= 'a' && ch <= 'd')
                keyring.insert(ch); // FAULT
            dist[ni][nj] = dist[i][j] + 1;
            q.push({ni, nj});
        }
    }
    return -1;
}
