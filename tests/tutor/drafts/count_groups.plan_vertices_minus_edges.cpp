// Assumes that every edge merges two groups and returns vertices minus edges. An edge that closes a cycle merges nothing.
#include <vector>

#include "exercises.h"

int count_groups(const std::vector<std::vector<int>>& graph) {
    // everybody begins alone
    int groups = graph.size();
    for (int a = 0; a < (int)graph.size(); a++) {
        for (int b : graph[a]) {
            if (a < b) { // FAULT
                groups--; // FAULT
            }
        }
    }
    if (groups < 1) groups = 1;
    return groups;
}
