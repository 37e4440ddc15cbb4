// CAUSE: A repeated pair is stored once in the set but counted each time in the in-degree, which then never reaches 0.
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

vector<int> course_order(int courses, const vector<pair<int, int>>& before) {
    vector<set<int>> after(courses);  // FAULT
    vector<int> waitingFor(courses, 0);
    for (auto [a, b] : before) {
        after[a].insert(b);  // FAULT
        waitingFor[b]++;  // FAULT
    }
    queue<int> ready;
    for (int i = 0; i < courses; i++) {
        if (waitingFor[i] == 0)
            ready.push(i);
    }
    vector<int> taken;
    while (!ready.empty()) {
        int c = ready.front();
        ready.pop();
        taken.push_back(c);
        for (int d : after[c]) {
            if (--waitingFor[d] == 0)
                ready.push(d);
        }
    }
    if ((int)taken.size() != courses)
        taken.clear();
    return taken;
}
