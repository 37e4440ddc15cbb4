// CAUSE: The count of people who know starts at 0 instead of the number of sources, so it never reaches everyone.
#include <queue>
#include <vector>

#include "exercises.h"

using namespace std;

int minutes_to_spread(const vector<vector<int>>& graph, const vector<int>& sources) {
    int n = graph.size();
    vector<int> at(n, -1);
    queue<int> tellers;
    int informed = 0;  // FAULT
    for (int s : sources) {
        at[s] = 0;
        tellers.push(s);
    }
    int clock = 0;
    while (!tellers.empty()) {
        int who = tellers.front();
        tellers.pop();
        clock = at[who];
        for (int buddy : graph[who]) {
            if (at[buddy] == -1) {
                at[buddy] = clock + 1;
                informed++;
                tellers.push(buddy);
            }
        }
    }
    if (informed < n)
        return -1;
    return clock;
}
