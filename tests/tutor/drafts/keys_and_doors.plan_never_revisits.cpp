// CAUSE: Each path carries its own keys but a cell is visited only once, so it cannot fetch a key and walk back.
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

struct Player
{
  int row;
  int col;
  int steps;
  set<char> bag;
};

int keys_and_doors(const vector<string>& grid)
{
  int rows = grid.size();
  int cols = grid[0].size();
  set<pair<int, int>> visited;  // FAULT
  queue<Player> q;
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < cols; j++)
      if (grid[i][j] == 'S')
      {
        q.push({i, j, 0, {}});
        visited.insert({i, j});  // FAULT
      }
  int dr[] = {-1, 1, 0, 0};
  int dc[] = {0, 0, -1, 1};
  while (!q.empty())
  {
    Player p = q.front();
    q.pop();
    if (grid[p.row][p.col] == 'E')
      return p.steps;
    for (int k = 0; k < 4; k++)
    {
      Player n = p;
      n.row += dr[k];
      n.col += dc[k];
      n.steps++;
      if (n.row < 0 || n.col < 0 || n.row >= rows || n.col >= cols)
        continue;
      char tile = grid[n.row][n.col];
      if (tile == '#' || (tile >= 'A' && tile <= 'D' && !n.bag.count(tile - 'A' + 'a')))
        continue;
      if (tile >= 'a' && tile <= 'd')
        n.bag.insert(tile);
      if (!visited.count({n.row, n.col}))  // FAULT
      {
        visited.insert({n.row, n.col});  // FAULT
        q.push(n);
      }
    }
  }
  return -1;
}
