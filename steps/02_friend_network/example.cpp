// Finds how many handshakes away from you each person is.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
    const std::vector<std::string> names = {"you", "ana", "ben", "cy", "dee", "eli"};
    const std::vector<std::vector<int>> graph = {
        {1, 2},     // 0: you know ana and ben
        {0, 3},     // 1: ana knows you and cy
        {0, 3},     // 2: ben knows you and cy
        {1, 2, 4},  // 3: cy knows ana, ben and dee
        {3},        // 4: dee knows cy
        {},         // 5: eli knows nobody
    };
    const int people = static_cast<int>(graph.size());
    const int start = 0;

    std::vector<int> dist(people, -1);  // -1 means "not reached"
    std::queue<int> queue;
    dist[start] = 0;
    queue.push(start);
    while (!queue.empty()) {
        const int current = queue.front();
        queue.pop();
        for (const int next : graph[current]) {
            if (dist[next] != -1) continue;
            dist[next] = dist[current] + 1;
            queue.push(next);
        }
    }

    for (int person = 0; person < people; ++person) {
        if (person != start) std::cout << names[person] << ": " << dist[person] << '\n';
    }
}
