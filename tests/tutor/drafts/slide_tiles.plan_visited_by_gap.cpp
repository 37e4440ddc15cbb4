// CAUSE: It marks the gap's position as visited instead of the whole board, so different boards with the same gap are skipped.
#include <queue>
#include <utility>
#include <vector>

#include "exercises.h"

struct Puzzle
{
  std::vector<std::vector<int>> tiles;
  int r;
  int c;
  int slides;
};

int slide_tiles(const std::vector<std::vector<int>>& board)
{
  int R = board.size();
  int C = board[0].size();
  std::vector<std::vector<int>> solved = board;
  std::vector<std::vector<bool>> visited(R, std::vector<bool>(C, false));  // FAULT
  std::queue<Puzzle> q;
  for (int r = 0; r < R; r++)
  {
    for (int c = 0; c < C; c++)
    {
      solved[r][c] = (r * C + c + 1) % (R * C);
      if (board[r][c] == 0)
      {
        q.push({board, r, c, 0});
        visited[r][c] = true;  // FAULT
      }
    }
  }
  int dr[] = {1, -1, 0, 0};
  int dc[] = {0, 0, 1, -1};
  while (!q.empty())
  {
    Puzzle p = q.front();
    q.pop();
    if (p.tiles == solved)
      return p.slides;
    for (int k = 0; k < 4; k++)
    {
      int r = p.r + dr[k];
      int c = p.c + dc[k];
      if (r < 0 || c < 0 || r >= R || c >= C)
        continue;
      if (visited[r][c])  // FAULT
        continue;
      visited[r][c] = true;  // FAULT
      std::vector<std::vector<int>> moved = p.tiles;
      std::swap(moved[r][c], moved[p.r][p.c]);
      q.push({moved, r, c, p.slides + 1});
    }
  }
  return -1;
}
