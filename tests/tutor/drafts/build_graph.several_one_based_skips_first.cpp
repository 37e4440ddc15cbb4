// CAUSE: It makes one list too many, as if people were numbered from 1, and its loop skips the first friendship.
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

vector<vector<int>> build_graph(int n, const vector<pair<int, int>>& edges)
{
  vector<vector<int>> g(n + 1);  // FAULT
  int m = edges.size();
  for (int i = 1; i < m; i++)  // FAULT
  {
    int u = edges[i].first;
    int v = edges[i].second;
    g[u].push_back(v);
    g[v].push_back(u);
  }
  return g;
}
