// CAUSE: It never undoes a slide before trying the next direction on the same board.
#include <algorithm>
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

int slide_tiles(const vector<vector<int>>& board) {
  int h = board.size();
  int w = board[0].size();
  vector<int> first;
  for (const auto& row : board)
    first.insert(first.end(), row.begin(), row.end());
  vector<int> goal;
  for (int i = 1; i < h * w; i++)
    goal.push_back(i);
  goal.push_back(0);
  set<vector<int>> seen = {first};
  queue<pair<vector<int>, int>> q;
  q.push({first, 0});
  int dy[] = {0, 0, 1, -1};
  int dx[] = {1, -1, 0, 0};
  while (!q.empty()) {
    auto [state, count] = q.front();
    q.pop();
    if (state == goal)
      return count;
    int gap = find(state.begin(), state.end(), 0) - state.begin();
    for (int i = 0; i < 4; i++) {
      int y = gap / w + dy[i];
      int x = gap % w + dx[i];
      if (y < 0 || x < 0 || y >= h || x >= w)
        continue;
      swap(state[gap], state[y * w + x]);  // FAULT
      if (seen.insert(state).second)
        q.push({state, count + 1});  // FAULT
    }  // FAULT
  }
  return -1;
}
