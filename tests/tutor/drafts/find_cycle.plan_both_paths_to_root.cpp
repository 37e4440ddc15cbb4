// CAUSE: It assumes the cycle passes through the vertex where the search began, and joins both whole parent chains instead of stopping where they meet.
#include <algorithm>
#include <queue>
#include <vector>
#include "exercises.h"

std::vector<int> find_cycle(const std::vector<std::vector<int>>& graph) {
    int size = graph.size();
    std::vector<int> came_from(size, -1);
    for (int first = 0; first < size; first++) {
        if (came_from[first] != -1) {
            continue;
        }
        came_from[first] = first;
        std::queue<int> frontier;
        frontier.push(first);
        while (!frontier.empty()) {
            int a = frontier.front();
            frontier.pop();
            for (int b : graph[a]) {
                if (came_from[b] == -1) {
                    came_from[b] = a;
                    frontier.push(b);
                } else if (b != came_from[a]) {
                    std::vector<int> loop;
                    for (int x = a; x != first; x = came_from[x]) { // FAULT
                        loop.push_back(x); // FAULT
                    }
                    loop.push_back(first); // FAULT
                    std::reverse(loop.begin(), loop.end());
                    for (int x = b; x != first; x = came_from[x]) { // FAULT
                        loop.push_back(x); // FAULT
                    }
                    return loop;
                }
            }
        }
    }
    return {};
}
