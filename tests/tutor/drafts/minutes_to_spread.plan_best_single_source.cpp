// CAUSE: It times each source spreading alone and takes the fastest, instead of letting them all spread together.
#include <map>
#include <queue>
#include <vector>

#include "exercises.h"

using namespace std;

int timeAlone(const vector<vector<int>>& graph, int source) {
  map<int, int> minute;
  minute[source] = 0;
  queue<int> q;
  q.push(source);  // FAULT
  int latest = 0;
  while (!q.empty()) {
    int p = q.front();
    q.pop();
    latest = minute[p];
    for (int f : graph[p]) {
      if (!minute.count(f)) {
        minute[f] = latest + 1;
        q.push(f);
      }
    }
  }
  return minute.size() == graph.size() ? latest : -1;
}

int minutes_to_spread(const vector<vector<int>>& graph, const vector<int>& sources) {
  int fastest = -1;
  for (int s : sources) {  // FAULT
    int t = timeAlone(graph, s);  // FAULT
    if (t != -1 && (fastest == -1 || t < fastest))  // FAULT
      fastest = t;  // FAULT
  }
  return fastest;
}
