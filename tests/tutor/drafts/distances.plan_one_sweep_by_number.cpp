// Sweeps the vertices once in number order instead of in order of distance, so a vertex reached after its turn never passes its distance on.
#include <vector>

#include "exercises.h"

std::vector<int> distances(const std::vector<std::vector<int>>& graph, int start) {
    int n = graph.size();
    std::vector<int> steps(n, -1);
    steps[start] = 0;
    for (int pal : graph[start]) {
        steps[pal] = 1;
    }
    for (int person = 0; person < n; person++) { // FAULT
        if (steps[person] == -1) continue; // FAULT
        for (int pal : graph[person]) {
            if (steps[pal] == -1 || steps[pal] > steps[person] + 1) {
                steps[pal] = steps[person] + 1;
            }
        }
    }
    return steps;
}
