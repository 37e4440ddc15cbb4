// CAUSE: The door test compares the masked bit with 1, so only door A can ever open.
#include <queue>
#include <string>
#include <tuple>
#include <vector>

#include "exercises.h"

int keys_and_doors(const std::vector<std::string>& grid) {
  int n = grid.size();
  int m = grid[0].size();
  std::vector<std::vector<std::vector<int>>> dist(16, std::vector<std::vector<int>>(n, std::vector<int>(m, -1)));
  std::queue<std::tuple<int, int, int>> q;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      if (grid[i][j] == 'S') {
        dist[0][i][j] = 0;
        q.push({0, i, j});
      }
  int di[] = {0, 1, 0, -1};
  int dj[] = {1, 0, -1, 0};
  while (!q.empty()) {
    auto [keys, i, j] = q.front();
    q.pop();
    if (grid[i][j] == 'E')
      return dist[keys][i][j];
    for (int t = 0; t < 4; t++) {
      int a = i + di[t];
      int b = j + dj[t];
      if (a < 0 || b < 0 || a >= n || b >= m || grid[a][b] == '#')
        continue;
      char ch = grid[a][b];
      int held = keys;
      if (ch >= 'a' && ch <= 'd')
        held |= 1 << (ch - 'a');
      if (ch >= 'A' && ch <= 'D') {
        bool opens = (held & (1 << (ch - 'A'))) == 1;  // FAULT
        if (!opens)
          continue;
      }
      if (dist[held][a][b] == -1) {
        dist[held][a][b] = dist[keys][i][j] + 1;
        q.push({held, a, b});
      }
    }
  }
  return -1;
}
