// CAUSE: The seen set is static, so it still holds the vertices of earlier calls.
#include <deque>
#include <unordered_set>
#include <vector>

#include "exercises.h"

std::vector<int> distances(const std::vector<std::vector<int>>& graph, int start) {
    static std::unordered_set<int> seen;  // FAULT
    std::vector<int> hops(graph.size(), -1);
    std::deque<int> dq;
    dq.push_back(start);
    seen.insert(start);
    hops[start] = 0;
    while (!dq.empty()) {
        int person = dq.front();
        dq.pop_front();
        for (int pal : graph[person]) {
            if (seen.find(pal) == seen.end()) {
                seen.insert(pal);
                hops[pal] = hops[person] + 1;
                dq.push_back(pal);
            }
        }
    }
    return hops;
}
