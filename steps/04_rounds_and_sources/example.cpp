// Follows a rumour, minute by minute, from the two people who start it.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
    const std::vector<std::string> names = {"ana", "ben", "cy",  "dee", "eli",
                                            "fay", "gus", "hal", "ivy"};
    const std::vector<std::vector<int>> graph = {
        {1, 2},     // 0: ana
        {0, 2, 3},  // 1: ben
        {0, 1, 3},  // 2: cy
        {1, 2, 4},  // 3: dee
        {3, 5},     // 4: eli
        {4, 6, 7},  // 5: fay
        {5, 8},     // 6: gus
        {5, 8},     // 7: hal
        {6, 7},     // 8: ivy
    };
    const std::vector<int> sources = {0, 8};

    std::vector<bool> visited(graph.size(), false);
    std::queue<int> queue;
    for (const int source : sources) {
        visited[source] = true;
        queue.push(source);
    }

    for (int minute = 0; !queue.empty(); ++minute) {
        // Read the length now: the queue changes as the round goes on.
        const int round_size = static_cast<int>(queue.size());
        std::cout << "minute " << minute << ':';
        for (int i = 0; i < round_size; ++i) {
            const int current = queue.front();
            queue.pop();
            std::cout << ' ' << names[current];
            for (const int next : graph[current]) {
                if (visited[next]) continue;
                visited[next] = true;
                queue.push(next);
            }
        }
        std::cout << '\n';
    }
}
