// CAUSE: On finding an edge that closes a cycle it returns all the vertices reached so far, instead of tracing the cycle through parents.
#include <queue>
#include <utility>
#include <vector>

#include "exercises.h"

std::vector<int> find_cycle(const std::vector<std::vector<int>>& graph)
{
  int n = graph.size();
  std::vector<bool> vis(n, false);
  for (int i = 0; i < n; i++)
  {
    if (vis[i])
      continue;
    std::vector<int> cycle = {i};  // FAULT
    std::queue<std::pair<int, int>> q;
    q.push({i, -1});
    vis[i] = true;
    while (!q.empty())
    {
      auto [node, dad] = q.front();
      q.pop();
      for (int nb : graph[node])
      {
        if (!vis[nb])
        {
          vis[nb] = true;
          cycle.push_back(nb);  // FAULT
          q.push({nb, node});
        }
        else if (nb != dad)
        {
          return cycle;  // FAULT
        }
      }
    }
  }
  return {};
}
