// CAUSE: It looks a stop up with at(), which throws when the start is on no line.
#include <queue>
#include <unordered_map>
#include <vector>

#include "exercises.h"

using namespace std;

int fewest_buses(const vector<vector<int>>& lines, int start, int target) {
    unordered_map<int, vector<int>> serving;
    for (size_t i = 0; i < lines.size(); ++i) {
        for (int s : lines[i]) {
            serving[s].push_back(i);
        }
    }
    unordered_map<int, int> rides;
    vector<bool> boarded(lines.size());
    queue<int> stops;
    rides[start] = 0;
    stops.push(start);
    while (!stops.empty()) {
        int here = stops.front();
        stops.pop();
        int sofar = rides[here];
        if (here == target)
            return sofar;
        for (int id : serving.at(here)) {  // FAULT
            if (boarded[id])
                continue;
            boarded[id] = true;
            for (int s : lines[id]) {
                if (!rides.count(s)) {
                    rides[s] = sofar + 1;
                    stops.push(s);
                }
            }
        }
    }
    return -1;
}
