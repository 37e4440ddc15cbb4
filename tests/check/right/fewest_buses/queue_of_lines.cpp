// The vertices are the lines, and a stop is forgotten once it has been used.
#include <map>
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "exercises.h"

int fewest_buses(const std::vector<std::vector<int>>& lines, int start, int target) {
    if (start == target) return 0;
    std::map<int, std::vector<int>> at;
    for (int i = 0; i < static_cast<int>(lines.size()); ++i) {
        for (const int stop : lines[i]) at[stop].push_back(i);
    }
    std::set<int> boarded(at[start].begin(), at[start].end());
    std::queue<std::pair<int, int>> q;
    for (const int line : boarded) q.emplace(line, 1);
    while (!q.empty()) {
        const auto [line, buses] = q.front();
        q.pop();
        for (const int stop : lines[line]) {
            if (stop == target) return buses;
            for (const int other : at[stop]) {
                if (boarded.insert(other).second) q.emplace(other, buses + 1);
            }
            at.erase(stop);
        }
    }
    return -1;
}
