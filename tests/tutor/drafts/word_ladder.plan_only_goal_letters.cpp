// CAUSE: It changes a letter only to the goal's letter in that position, so it misses ladders that need a detour.
#include <algorithm>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <vector>

#include "exercises.h"

std::vector<std::string> word_ladder(const std::vector<std::string>& words, const std::string& from, const std::string& to) {
  std::set<std::string> allowed(words.begin(), words.end());
  std::map<std::string, std::string> before;
  before[from] = "";
  std::queue<std::string> q;
  q.push(from);
  while (!q.empty()) {
    std::string cur = q.front();
    q.pop();
    for (size_t i = 0; i < cur.length(); i++) {
      if (cur[i] == to[i])  // FAULT
        continue;  // FAULT
      std::string changed = cur;
      changed[i] = to[i];  // FAULT
      if (allowed.count(changed) && !before.count(changed)) {
        before[changed] = cur;
        q.push(changed);
      }
    }
  }
  std::vector<std::string> ladder;
  if (!before.count(to))
    return ladder;
  for (std::string w = to; w != ""; w = before[w])
    ladder.push_back(w);
  std::reverse(ladder.begin(), ladder.end());
  return ladder;
}
