// A repeated pair is counted twice but stored once, so its course is never freed. Also returns the partial order instead of an empty vector when there is a cycle.
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "exercises.h"

std::vector<int> course_order(int courses, const std::vector<std::pair<int, int>>& before) {
  std::vector<std::set<int>> after(courses); // FAULT
  std::vector<int> needs(courses);
  for (auto [a, b] : before) {
    after[a].insert(b); // FAULT
    needs[b]++; // FAULT
  }

  std::queue<int> q;
  for (int i = 0; i < courses; i++)
    if (needs[i] == 0) q.push(i);

  std::vector<int> order;
  while (!q.empty()) {
    int a = q.front();
    q.pop();
    order.push_back(a);
    for (int b : after[a]) {
      needs[b]--;
      if (needs[b] == 0) q.push(b);
    }
  }
  return order; // FAULT
}
