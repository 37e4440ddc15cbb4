// CAUSE: It skips vertices with no neighbours, and the search reads the start's neighbours instead of the current vertex's.
#include <queue>
#include <vector>

#include "exercises.h"

int count_groups(const std::vector<std::vector<int>>& adj) {
  int components = 0;
  std::vector<int> mark(adj.size(), 0);
  for (int i = 0; i < (int)adj.size(); i++) {
    if (mark[i] || adj[i].empty())  // FAULT
      continue;
    components++;
    std::queue<int> q;
    q.push(i);
    mark[i] = 1;
    while (!q.empty()) {
      int cur = q.front();
      q.pop();
      for (int nxt : adj[i]) {  // FAULT
        if (!mark[nxt]) {
          mark[nxt] = 1;
          q.push(nxt);
        }
      }
    }
  }
  return components;
}
