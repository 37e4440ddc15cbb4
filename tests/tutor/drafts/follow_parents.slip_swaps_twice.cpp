// The reversing loop runs over the whole path instead of half, so every pair is swapped twice and the path stays backwards.
#include <algorithm>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<int> follow_parents(const std::vector<int>& parent, int target) {
    std::vector<int> trail;
    if (parent[target] == -1) return trail;

    int at = target;
    trail.push_back(at);
    while (parent[at] != at) {
        at = parent[at];
        trail.push_back(at);
    }

    int len = trail.size();
    for (int i = 0; i < len; i++) { // FAULT
        int tmp = trail[i];
        trail[i] = trail[len - 1 - i];
        trail[len - 1 - i] = tmp;
    }
    return trail;
}
