// CAUSE: It goes through the vertices in number order, assuming that a parent's depth is known before its children's.
#include <vector>

#include "exercises.h"

using namespace std;

vector<int> depths(const vector<vector<int>>& children, int root) {
  int n = children.size();
  vector<int> depth(n);
  depth[root] = 0;
  for (int v = 0; v < n; v++) {  // FAULT
    for (int c : children[v]) {
      depth[c] = depth[v] + 1;  // FAULT
    }
  }
  return depth;
}
