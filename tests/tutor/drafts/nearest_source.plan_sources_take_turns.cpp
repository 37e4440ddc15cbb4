// CAUSE: It finishes a whole search from each source in turn and never lowers a distance, so the first source claims vertices that are nearer a later one.
#include <queue>
#include <vector>
#include "exercises.h"

std::vector<int> nearest_source(const std::vector<std::vector<int>>& graph,
                                const std::vector<int>& sources) {
    std::vector<int> how_far(graph.size(), -1);
    for (int src : sources) {
        how_far[src] = 0;
    }
    for (int src : sources) { // FAULT
        std::queue<int> waiting; // FAULT
        waiting.push(src); // FAULT
        while (!waiting.empty()) { // FAULT
            int v = waiting.front();
            waiting.pop();
            for (int nb : graph[v]) {
                if (how_far[nb] == -1) { // FAULT
                    how_far[nb] = how_far[v] + 1;
                    waiting.push(nb);
                }
            }
        }
    }
    return how_far;
}
