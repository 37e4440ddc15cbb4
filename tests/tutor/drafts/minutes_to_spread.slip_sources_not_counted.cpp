// CAUSE: The count of people who know starts at 1 instead of the number of sources, so with several sources it never reaches V.
#include <queue>
#include <vector>
#include "exercises.h"

int minutes_to_spread(const std::vector<std::vector<int>>& graph, const std::vector<int>& sources) {
    int everyone = graph.size();
    std::vector<int> heard_at(everyone, -1);
    std::queue<int> gossips;
    for (int s : sources) {
        heard_at[s] = 0;
        gossips.push(s);
    }
    int informed = 1; // FAULT
    int latest = 0;
    while (!gossips.empty()) {
        int teller = gossips.front();
        gossips.pop();
        latest = heard_at[teller];
        for (int listener : graph[teller]) {
            if (heard_at[listener] == -1) {
                heard_at[listener] = latest + 1;
                informed++;
                gossips.push(listener);
            }
        }
    }
    if (informed < everyone) {
        return -1;
    }
    return latest;
}
