// CAUSE: It counts changes rather than buses by starting at 0, and it boards only the first line through the start.
#include <map>
#include <queue>
#include <vector>

#include "exercises.h"

int fewest_buses(const std::vector<std::vector<int>>& routes, int source, int target) {
    if (source == target)
        return 0;
    std::map<int, std::vector<int>> stopToBus;
    for (int b = 0; b < (int)routes.size(); b++)
        for (int stop : routes[b])
            stopToBus[stop].push_back(b);
    if (!stopToBus.count(source))
        return -1;
    std::vector<int> taken(routes.size(), -1);
    std::queue<int> q;
    int firstBus = stopToBus[source][0];  // FAULT
    taken[firstBus] = 0;  // FAULT
    q.push(firstBus);  // FAULT
    while (!q.empty()) {
        int bus = q.front();
        q.pop();
        for (int stop : routes[bus]) {
            if (stop == target)
                return taken[bus];
            for (int other : stopToBus[stop]) {
                if (taken[other] == -1) {
                    taken[other] = taken[bus] + 1;
                    q.push(other);
                }
            }
            stopToBus[stop].clear();
        }
    }
    return -1;
}
