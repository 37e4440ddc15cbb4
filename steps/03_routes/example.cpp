// Finds a metro journey with the fewest stops, and retraces it from the far end.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
    const std::vector<std::string> names = {"Dock", "Bank", "Mill", "Hall", "Park",
                                            "Quay", "Fort", "Zoo",  "Farm"};
    const std::vector<std::vector<int>> graph = {
        {1, 2},     // 0: Dock
        {0, 3},     // 1: Bank
        {0, 3, 4},  // 2: Mill
        {1, 2, 6},  // 3: Hall
        {2, 5},     // 4: Park
        {4, 6},     // 5: Quay
        {3, 5, 7},  // 6: Fort
        {6, 8},     // 7: Zoo
        {7},        // 8: Farm
    };
    const int start = 0;
    const int target = 6;

    std::vector<int> parent(graph.size(), -1);
    std::queue<int> queue;
    parent[start] = start;
    queue.push(start);
    while (!queue.empty()) {
        const int current = queue.front();
        queue.pop();
        if (current == target) break;
        for (const int next : graph[current]) {
            if (parent[next] != -1) continue;
            parent[next] = current;
            queue.push(next);
        }
    }

    // Every station on this map can be reached, so the target has a parent.
    for (int at = target; at != start; at = parent[at]) {
        std::cout << names[at] << " is reached from " << names[parent[at]] << '\n';
    }
}
