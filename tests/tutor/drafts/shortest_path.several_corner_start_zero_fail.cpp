// CAUSE: It starts at the top left corner instead of at S, and it returns 0 instead of -1 when E cannot be reached.
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

struct Point {
  int y;
  int x;
  int d;
};

int shortest_path(const vector<string>& maze) {
  int h = maze.size();
  int w = maze[0].length();
  set<pair<int, int>> been;
  queue<Point> q;
  q.push({0, 0, 0});  // FAULT
  been.insert({0, 0});  // FAULT
  int dirs[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  while (!q.empty()) {
    Point p = q.front();
    q.pop();
    if (maze[p.y][p.x] == 'E')
      return p.d;
    for (auto& dir : dirs) {
      int y = p.y + dir[0];
      int x = p.x + dir[1];
      if (y >= 0 && y < h && x >= 0 && x < w && maze[y][x] != '#' && !been.count({y, x})) {
        been.insert({y, x});
        q.push({y, x, p.d + 1});
      }
    }
  }
  return 0;  // FAULT
}
