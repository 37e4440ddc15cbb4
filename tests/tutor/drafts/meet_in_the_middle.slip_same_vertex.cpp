// CAUSE: It has no test for start being target, so it returns 2 or -1 instead of 0.
#include <functional>
#include <set>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

int meet_in_the_middle(const function<vector<int>(int)>& neighbors, int start, int target) {  // FAULT
    set<int> seenA = {start};  // FAULT
    set<int> seenB = {target};
    vector<int> edgeA = {start};
    vector<int> edgeB = {target};
    int length = 0;  // FAULT
    while (!edgeA.empty() && !edgeB.empty()) {  // FAULT
        length++;
        vector<int> fresh;
        for (int v : edgeA) {
            for (int w : neighbors(v)) {
                if (seenB.count(w))
                    return length;
                if (seenA.insert(w).second)
                    fresh.push_back(w);
            }
        }
        edgeA = fresh;
        swap(edgeA, edgeB);
        swap(seenA, seenB);
    }
    return -1;
}
