// CAUSE: The runner is queued ahead of the fires and so wins ties, and the fire is never allowed into E.
#include <deque>
#include <string>
#include <vector>

#include "exercises.h"

struct Item {
  int r;
  int c;
  int t;
  bool isFire;
};

int outrun_fire(const std::vector<std::string>& grid) {
  std::vector<std::string> g = grid;
  int R = g.size();
  int C = g[0].size();
  std::deque<Item> q;
  for (int r = 0; r < R; r++) {
    for (int c = 0; c < C; c++) {
      if (g[r][c] == 'F')
        q.push_back({r, c, 0, true});  // FAULT
      if (g[r][c] == 'S')
        q.push_front({r, c, 0, false});  // FAULT
    }
  }
  int dr[] = {1, 0, -1, 0};
  int dc[] = {0, 1, 0, -1};
  while (!q.empty()) {
    Item it = q.front();
    q.pop_front();
    for (int k = 0; k < 4; k++) {
      int r = it.r + dr[k];
      int c = it.c + dc[k];
      if (r < 0 || c < 0 || r >= R || c >= C)
        continue;
      if (it.isFire) {
        if (g[r][c] == '.' || g[r][c] == 'S') {  // FAULT
          g[r][c] = 'F';
          q.push_back({r, c, it.t + 1, true});
        }
      } else if (g[r][c] == 'E') {
        return it.t + 1;
      } else if (g[r][c] == '.') {
        g[r][c] = 'S';
        q.push_back({r, c, it.t + 1, false});
      }
    }
  }
  return -1;
}
