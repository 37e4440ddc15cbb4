// Adds the next layer to the answer even when it is empty, so the answer always ends with an empty list.
#include <vector>

#include "exercises.h"

using Row = std::vector<int>;

std::vector<std::vector<int>> layers(const std::vector<std::vector<int>>& graph, int start) {
    std::vector<bool> used(graph.size(), false);
    used[start] = true;
    Row now = {start};
    std::vector<Row> all;
    all.push_back(now);
    while (!now.empty()) {
        Row after;
        for (int a : now)
            for (int b : graph[a])
                if (!used[b]) {
                    used[b] = true;
                    after.push_back(b);
                }
        all.push_back(after); // FAULT
        now = after;
    }
    return all;
}
