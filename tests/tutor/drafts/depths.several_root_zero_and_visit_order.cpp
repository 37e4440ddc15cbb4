// Starts from vertex 0 instead of root. Also appends depths in the order of visiting instead of storing each at its vertex number.
#include <deque>
#include <utility>
#include <vector>

#include "exercises.h"

std::vector<int> depths(const std::vector<std::vector<int>>& children, int root) {
  (void)root;
  std::vector<int> res;
  std::deque<std::pair<int, int>> todo;
  todo.push_back({0, 0}); // FAULT
  while (!todo.empty()) {
    int v = todo.front().first;
    int d = todo.front().second;
    todo.pop_front();
    res.push_back(d); // FAULT
    for (auto c : children[v]) todo.push_back({c, d + 1});
  }
  return res;
}
