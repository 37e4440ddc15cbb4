// CAUSE: It takes only moves that get closer to E, so it cannot go round a wall.
#include <cstdlib>
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

int shortest_path(const vector<string>& grid)
{
  int n = grid.size();
  int m = grid[0].size();
  int er = 0;
  int ec = 0;
  vector<vector<int>> steps(n, vector<int>(m, -1));
  queue<pair<int, int>> q;
  for (int i = 0; i < n; i++)
  {
    for (int j = 0; j < m; j++)
    {
      if (grid[i][j] == 'S')
      {
        steps[i][j] = 0;
        q.push({i, j});
      }
      else if (grid[i][j] == 'E')
      {
        er = i;
        ec = j;
      }
    }
  }
  int dr[] = {1, -1, 0, 0};
  int dc[] = {0, 0, 1, -1};
  while (!q.empty())
  {
    auto [r, c] = q.front();
    q.pop();
    int gap = abs(r - er) + abs(c - ec);  // FAULT
    for (int k = 0; k < 4; k++)
    {
      int a = r + dr[k];
      int b = c + dc[k];
      if (a < 0 || b < 0 || a >= n || b >= m || grid[a][b] == '#' || steps[a][b] != -1)
        continue;
      if (abs(a - er) + abs(b - ec) < gap)  // FAULT
      {
        steps[a][b] = steps[r][c] + 1;
        q.push({a, b});
      }
    }
  }
  return steps[er][ec];
}
