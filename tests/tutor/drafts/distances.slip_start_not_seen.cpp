// The start is never marked as seen, so a neighbour finds it again and its distance becomes 2.
#include <queue>
#include <set>
#include <vector>

#include "exercises.h"

std::vector<int> distances(const std::vector<std::vector<int>>& graph, int start) {
    std::vector<int> answer(graph.size(), -1);
    std::set<int> seen; // FAULT
    std::queue<int> line;
    answer[start] = 0; // FAULT
    line.push(start); // FAULT
    while (!line.empty()) {
        int me = line.front();
        line.pop();
        for (int other : graph[me]) {
            if (seen.find(other) == seen.end()) {
                seen.insert(other);
                answer[other] = answer[me] + 1;
                line.push(other);
            }
        }
    }
    return answer;
}
