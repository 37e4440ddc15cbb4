// Sets the distance of vertex i to 0 instead of the distance of vertex sources[i].
#include <queue>
#include <stdexcept>
#include <vector>

#include "exercises.h"

std::vector<int> nearest_source(const std::vector<std::vector<int>>& graph,
                                const std::vector<int>& sources) {
    std::vector<int> how_far(graph.size(), -1);
    std::queue<int> to_visit;
    for (unsigned i = 0; i < sources.size(); i++) {
        to_visit.push(sources[i]);
        how_far[i] = 0; // FAULT
    }
    while (!to_visit.empty()) {
        int v = to_visit.front();
        to_visit.pop();
        for (unsigned j = 0; j < graph[v].size(); j++) {
            int w = graph[v][j];
            if (how_far[w] == -1) {
                how_far[w] = how_far[v] + 1;
                to_visit.push(w);
            }
        }
    }
    return how_far;
}
