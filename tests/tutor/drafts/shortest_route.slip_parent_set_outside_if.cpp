// CAUSE: The predecessor is set outside the not-yet-seen test, so it is overwritten and the walk back can circle forever.
#include <algorithm>
#include <queue>
#include <vector>
#include "exercises.h"

std::vector<int> shortest_route(const std::vector<std::vector<int>>& graph, int start, int target) {
    std::vector<int> pred(graph.size(), -1);
    std::vector<bool> discovered(graph.size(), false);
    std::queue<int> work;
    work.push(start);
    discovered[start] = true;
    while (!work.empty()) {
        int city = work.front();
        work.pop();
        for (int adj : graph[city]) {
            if (!discovered[adj]) {
                discovered[adj] = true;
                work.push(adj);
            }
            pred[adj] = city; // FAULT
        }
    }
    if (!discovered[target]) {
        return {};
    }
    std::vector<int> trip;
    for (int at = target; at != start; at = pred[at]) {
        trip.push_back(at);
    }
    trip.push_back(start);
    std::reverse(trip.begin(), trip.end());
    return trip;
}
