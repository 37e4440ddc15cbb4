// CAUSE: It marks only the direct neighbours of each vertex in number order instead of searching the whole component, so one component can be counted several times.
#include <vector>
#include "exercises.h"
using namespace std;

int count_groups(const vector<vector<int>>& graph) {
    int n = graph.size();
    vector<bool> inGroup(n, false);
    int total = 0;
    for (int person = 0; person < n; person++) {
        if (!inGroup[person]) {
            total++; // FAULT
            inGroup[person] = true;
        }
        for (int buddy : graph[person]) { // FAULT
            inGroup[buddy] = true; // FAULT
        }
    }
    return total;
}
