// Makes its tables for every possible stop, in every call.
#include <queue>
#include <vector>

#include "exercises.h"

int fewest_buses(const std::vector<std::vector<int>>& lines, int start, int target) {
    std::vector<std::vector<int>> at(1000000);
    std::vector<int> dist(1000000, -1);
    std::vector<bool> used(lines.size());
    for (int i = 0; i < static_cast<int>(lines.size()); ++i) {
        for (const int stop : lines[i]) at[stop].push_back(i);
    }
    std::queue<int> q;
    dist[start] = 0;
    for (q.push(start); !q.empty(); q.pop()) {
        for (const int line : at[q.front()]) {
            if (used[line]) continue;
            used[line] = true;
            for (const int stop : lines[line]) {
                if (dist[stop] != -1) continue;
                dist[stop] = dist[q.front()] + 1;
                q.push(stop);
            }
        }
    }
    return dist[target];
}
