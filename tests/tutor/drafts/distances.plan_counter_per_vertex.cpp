// CAUSE: It takes the distance from one counter that goes up for every vertex popped, as if each pop were a new layer.
#include <queue>
#include <vector>
#include "exercises.h"

std::vector<int> distances(const std::vector<std::vector<int>>& graph, int start) {
  std::vector<int> result(graph.size(), -1);
  std::queue<int> toVisit;
  toVisit.push(start);
  result[start] = 0;
  int hops = 0;
  while (!toVisit.empty()) {
    int current = toVisit.front();
    toVisit.pop();
    hops++; // FAULT
    for (int other : graph[current]) {
      if (result[other] == -1) {
        result[other] = hops; // FAULT
        toVisit.push(other);
      }
    }
  }
  return result;
}
