// CAUSE: It queues a course as soon as any one of its prerequisites is taken, as in a plain search, instead of waiting for all of them.
#include <queue>
#include <utility>
#include <vector>
#include "exercises.h"
using namespace std;

vector<int> course_order(int courses, const vector<pair<int, int>>& before) {
    vector<vector<int>> unlocks(courses);
    vector<bool> hasPrereq(courses, false); // FAULT
    for (auto p : before) {
        unlocks[p.first].push_back(p.second);
        hasPrereq[p.second] = true; // FAULT
    }
    vector<bool> added(courses, false);
    queue<int> q;
    for (int c = 0; c < courses; c++) {
        if (!hasPrereq[c]) {
            q.push(c);
            added[c] = true;
        }
    }
    vector<int> schedule;
    while (!q.empty()) {
        int c = q.front();
        q.pop();
        schedule.push_back(c);
        for (int nxt : unlocks[c]) {
            if (!added[nxt]) { // FAULT
                added[nxt] = true; // FAULT
                q.push(nxt); // FAULT
            }
        }
    }
    if ((int)schedule.size() != courses)
        return {};
    return schedule;
}
