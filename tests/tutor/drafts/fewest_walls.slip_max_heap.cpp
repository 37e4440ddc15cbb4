// CAUSE: The priority queue is declared without greater, so it gives the cell with the most walls first.
#include <queue>
#include <string>
#include <tuple>
#include <vector>
#include "exercises.h"
using namespace std;

int fewest_walls(const vector<string>& grid) {
    int n = grid.size();
    int m = grid[0].size();
    vector<vector<int>> best(n, vector<int>(m, 1000000));
    priority_queue<tuple<int, int, int>> pq; // FAULT
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (grid[i][j] == 'S') {
                best[i][j] = 0;
                pq.push({0, i, j});
            }
    int dx[] = {0, 0, -1, 1};
    int dy[] = {-1, 1, 0, 0};
    while (!pq.empty()) {
        auto [w, x, y] = pq.top();
        pq.pop();
        if (grid[x][y] == 'E')
            return w;
        for (int t = 0; t < 4; t++) {
            int nx = x + dx[t];
            int ny = y + dy[t];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m)
                continue;
            int nw = w + (grid[nx][ny] == '#');
            if (nw < best[nx][ny]) {
                best[nx][ny] = nw;
                pq.push({nw, nx, ny});
            }
        }
    }
    return -1;
}
