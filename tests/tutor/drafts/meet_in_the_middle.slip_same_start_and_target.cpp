// There is no check for start == target, so the answer is 2 or -1 there instead of 0.
#include <functional>
#include <set>
#include <utility>
#include <vector>

#include "exercises.h"

int meet_in_the_middle(const std::function<std::vector<int>(int)>& neighbors, int start,
                       int target) { // FAULT
    std::vector<int> edgeA = {start}, edgeB = {target}; // FAULT
    std::set<int> seenA = {start}, seenB = {target}; // FAULT
    int length = 0;
    while (!edgeA.empty() && !edgeB.empty()) {
        length++;
        std::vector<int> fresh;
        for (int v : edgeA) {
            for (int w : neighbors(v)) {
                if (seenB.count(w)) return length;
                if (seenA.insert(w).second) fresh.push_back(w);
            }
        }
        edgeA = fresh;
        // now it is the other side's turn
        std::swap(edgeA, edgeB);
        std::swap(seenA, seenB);
    }
    return -1;
}
