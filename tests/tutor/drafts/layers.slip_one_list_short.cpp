// CAUSE: It makes as many lists as the largest distance, one too few, and so indexes past the end.
#include <algorithm>
#include <queue>
#include <vector>

#include "exercises.h"

using namespace std;

vector<vector<int>> layers(const vector<vector<int>>& graph, int start) {
  int n = graph.size();
  vector<int> d(n, -1);
  d[start] = 0;
  queue<int> q;
  q.push(start);
  while (!q.empty()) {
    int u = q.front();
    q.pop();
    for (int v : graph[u])
      if (d[v] == -1) {
        d[v] = d[u] + 1;
        q.push(v);
      }
  }
  int farthest = *max_element(d.begin(), d.end());
  vector<vector<int>> groups(farthest);  // FAULT
  for (int v = 0; v < n; v++)
    if (d[v] != -1)
      groups.at(d[v]).push_back(v);
  return groups;
}
