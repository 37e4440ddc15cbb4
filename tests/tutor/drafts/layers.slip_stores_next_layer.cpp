// CAUSE: It stores the new layer instead of the current one, so the start's layer is missing and the last list is empty.
#include <unordered_set>
#include <vector>
#include "exercises.h"

std::vector<std::vector<int>> layers(const std::vector<std::vector<int>>& graph, int start) {
    std::vector<std::vector<int>> waves;
    std::unordered_set<int> known = {start};
    std::vector<int> thisWave = {start};
    while (!thisWave.empty()) {
        std::vector<int> nextWave;
        for (int v : thisWave) {
            for (int w : graph[v]) {
                if (known.count(w) == 0) {
                    known.insert(w);
                    nextWave.push_back(w);
                }
            }
        }
        waves.push_back(nextWave); // FAULT
        thisWave = nextWave;
    }
    return waves;
}
