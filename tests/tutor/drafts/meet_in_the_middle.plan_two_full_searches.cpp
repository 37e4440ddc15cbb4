// CAUSE: It runs a complete search from each end and only then looks for the best meeting vertex, so it asks for the neighbours of every vertex twice.
#include <functional>
#include <map>
#include <queue>
#include <vector>
#include "exercises.h"

std::map<int, int> explore(const std::function<std::vector<int>(int)>& neighbors, int origin) {
    std::map<int, int> steps;
    std::queue<int> open;
    steps[origin] = 0;
    open.push(origin);
    while (!open.empty()) { // FAULT
        int here = open.front();
        open.pop();
        for (int there : neighbors(here)) {
            if (steps.find(there) == steps.end()) {
                steps[there] = steps[here] + 1;
                open.push(there);
            }
        }
    }
    return steps;
}

int meet_in_the_middle(const std::function<std::vector<int>(int)>& neighbors, int start,
                       int target) {
    std::map<int, int> forward = explore(neighbors, start); // FAULT
    std::map<int, int> backward = explore(neighbors, target); // FAULT
    int best = -1;
    for (auto entry : forward) { // FAULT
        if (backward.count(entry.first)) {
            int sum = entry.second + backward[entry.first];
            if (best == -1 || sum < best) {
                best = sum;
            }
        }
    }
    return best;
}
