// CAUSE: It times each source spreading the rumour alone and takes the fastest, instead of letting all the sources spread together.
#include <algorithm>
#include <queue>
#include <vector>
#include "exercises.h"
using namespace std;

int timeFrom(const vector<vector<int>>& g, int s) {
    vector<int> t(g.size(), -1);
    queue<int> q;
    q.push(s); // FAULT
    t[s] = 0;
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        for (int y : g[x]) {
            if (t[y] == -1) {
                t[y] = t[x] + 1;
                q.push(y);
            }
        }
    }
    if (count(t.begin(), t.end(), -1) > 0)
        return -1;
    return *max_element(t.begin(), t.end());
}

int minutes_to_spread(const vector<vector<int>>& graph, const vector<int>& sources) {
    int fastest = -1;
    for (int s : sources) { // FAULT
        int mins = timeFrom(graph, s); // FAULT
        if (mins != -1 && (fastest == -1 || mins < fastest)) // FAULT
            fastest = mins; // FAULT
    }
    return fastest;
}
