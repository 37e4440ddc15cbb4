// CAUSE: It walks forwards from the start to the first child it finds, which need not lead to the target, instead of back from the target.
#include <vector>

#include "exercises.h"

using namespace std;

vector<int> follow_parents(const vector<int>& parent, int target) {
    if (parent[target] == -1)
        return {};
    int n = parent.size();
    int cur = 0;
    while (parent[cur] != cur)  // FAULT
        cur++;
    vector<int> path = {cur};  // FAULT
    while (cur != target) {  // FAULT
        int child = -1;
        for (int v = 0; v < n; v++) {  // FAULT
            if (v != cur && parent[v] == cur) {  // FAULT
                child = v;  // FAULT
                break;
            }
        }
        if (child == -1)
            return {};
        cur = child;  // FAULT
        path.push_back(cur);
    }
    return path;
}
