// CAUSE: It sorts the vertices by depth and number, so a layer comes out in number order instead of its parents' order.
#include <algorithm>
#include <queue>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

vector<int> level_order(const vector<vector<int>>& children, int root) {
  vector<pair<int, int>> found;
  queue<pair<int, int>> q;
  q.push({0, root});
  while (!q.empty()) {
    pair<int, int> item = q.front();
    q.pop();
    found.push_back(item);
    for (int child : children[item.second])
      q.push({item.first + 1, child});
  }
  sort(found.begin(), found.end());  // FAULT
  vector<int> list;
  for (pair<int, int> item : found)
    list.push_back(item.second);
  return list;
}
