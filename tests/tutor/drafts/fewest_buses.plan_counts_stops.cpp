// CAUSE: It joins only consecutive stops of a line and counts each hop, so it finds the fewest stops travelled rather than the fewest buses.
#include <map>
#include <queue>
#include <vector>
#include "exercises.h"
using namespace std;

int fewest_buses(const vector<vector<int>>& lines, int start, int target) {
    map<int, vector<int>> roads;
    for (const vector<int>& bus : lines) {
        for (size_t i = 1; i < bus.size(); i++) { // FAULT
            roads[bus[i - 1]].push_back(bus[i]); // FAULT
            roads[bus[i]].push_back(bus[i - 1]); // FAULT
        }
    }
    map<int, int> rides;
    rides[start] = 0;
    queue<int> stops;
    stops.push(start);
    while (!stops.empty()) {
        int stop = stops.front();
        stops.pop();
        if (stop == target)
            return rides[stop];
        for (int nextStop : roads[stop]) { // FAULT
            if (!rides.count(nextStop)) {
                rides[nextStop] = rides[stop] + 1; // FAULT
                stops.push(nextStop);
            }
        }
    }
    return -1;
}
