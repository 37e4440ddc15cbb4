// The round's loop reads the queue's size while the queue changes, which mixes layers. Also the start is never marked, so it is listed again.
#include <cstddef>
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<std::vector<int>> layers(const std::vector<std::vector<int>>& graph, int start) {
    std::vector<std::vector<int>> rings;
    std::vector<char> mark(graph.size(), 0); // FAULT
    std::queue<int> q;
    q.push(start); // FAULT
    while (!q.empty()) {
        std::vector<int> ring;
        for (std::size_t i = 0; i < q.size(); i++) { // FAULT
            int v = q.front();
            q.pop();
            ring.push_back(v);
            for (int n : graph[v]) {
                if (mark[n] == 0) {
                    mark[n] = 1;
                    q.push(n);
                }
            }
        }
        rings.push_back(ring);
    }
    return rings;
}
