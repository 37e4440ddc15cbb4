// Lets each source finish its whole search before the next starts, so the first claims vertices that a later source would reach sooner.
#include <algorithm>
#include <queue>
#include <vector>

#include "exercises.h"

int minutes_to_spread(const std::vector<std::vector<int>>& graph, const std::vector<int>& sources) {
    std::vector<int> heardAt(graph.size(), -1);
    for (int s : sources) heardAt[s] = 0;

    for (int s : sources) { // FAULT
        std::queue<int> tellers; // FAULT
        tellers.push(s); // FAULT
        while (!tellers.empty()) {
            int who = tellers.front();
            tellers.pop();
            for (int listener : graph[who]) {
                if (heardAt[listener] == -1) {
                    heardAt[listener] = heardAt[who] + 1;
                    tellers.push(listener);
                }
            }
        }
    }

    int last = 0;
    for (int t : heardAt) {
        if (t == -1) return -1;
        last = std::max(last, t);
    }
    return last;
}
