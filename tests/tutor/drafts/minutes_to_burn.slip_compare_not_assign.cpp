// CAUSE: It writes == instead of = when lighting a cell, so the same grass catches fire again and again.
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

int minutes_to_burn(const std::vector<std::string>& grid) {
  auto field = grid;
  int rows = field.size();
  int cols = field[0].size();
  int fresh = 0;
  std::queue<std::pair<int, int>> q;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      if (field[r][c] == 'F')
        q.push({r, c});
      else if (field[r][c] == '.')
        fresh++;
    }
  std::vector<std::pair<int, int>> dirs = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  int mins = 0;
  while (!q.empty() && fresh > 0) {
    int size = q.size();
    for (int i = 0; i < size; i++) {
      std::pair<int, int> p = q.front();
      q.pop();
      for (std::pair<int, int> d : dirs) {
        int r = p.first + d.first;
        int c = p.second + d.second;
        if (r < 0 || c < 0 || r >= rows || c >= cols || field[r][c] != '.')
          continue;
        field[r][c] == 'F';  // FAULT
        fresh--;
        q.push({r, c});
      }
    }
    mins++;
  }
  return fresh > 0 ? -1 : mins;
}
