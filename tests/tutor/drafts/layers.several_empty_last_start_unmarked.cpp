// CAUSE: It appends the final empty layer, and it never marks the start, which comes back two layers later.
#include <set>
#include <vector>

#include "exercises.h"

using namespace std;

vector<vector<int>> layers(const vector<vector<int>>& graph, int start) {
  set<int> seen;  // FAULT
  vector<int> current = {start};  // FAULT
  vector<vector<int>> result;  // FAULT
  result.push_back(current);
  while (!current.empty()) {
    vector<int> next;
    for (int v : current) {
      for (int w : graph[v]) {
        if (!seen.count(w)) {
          seen.insert(w);
          next.push_back(w);
        }
      }
    }
    result.push_back(next);  // FAULT
    current = next;
  }
  return result;
}
