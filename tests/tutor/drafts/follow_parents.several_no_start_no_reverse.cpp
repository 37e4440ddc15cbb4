// CAUSE: The start is never added after the loop stops at it, and the path is returned backwards without being reversed.
#include <vector>
#include "exercises.h"

std::vector<int> follow_parents(const std::vector<int>& parent, int target) {
    std::vector<int> trail;
    if (parent[target] == -1) {
        return trail;
    }
    int pos = target;
    while (parent[pos] != pos) { // FAULT
        trail.push_back(pos);
        pos = parent[pos];
    } // FAULT
    return trail; // FAULT
}
