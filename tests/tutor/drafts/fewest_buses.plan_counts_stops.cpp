// Joins each stop to the next on its line and counts hops, so it finds the fewest stops ridden instead of the fewest buses.
#include <queue>
#include <unordered_map>
#include <vector>

#include "exercises.h"

int fewest_buses(const std::vector<std::vector<int>>& lines, int start, int target) {
    std::unordered_map<int, std::vector<int>> roads;
    for (const auto& line : lines) {
        for (size_t i = 1; i < line.size(); i++) { // FAULT
            roads[line[i - 1]].push_back(line[i]); // FAULT
            roads[line[i]].push_back(line[i - 1]); // FAULT
        }
    }
    std::unordered_map<int, int> rides;
    rides[start] = 0;
    std::queue<int> stops;
    stops.push(start);
    while (!stops.empty()) {
        int stop = stops.front();
        stops.pop();
        if (stop == target) return rides[stop];
        for (int next : roads[stop]) {
            if (rides.find(next) != rides.end()) continue;
            rides[next] = rides[stop] + 1; // FAULT
            stops.push(next);
        }
    }
    return -1;
}
