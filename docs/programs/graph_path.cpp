// Reads a graph whose vertices are numbered from 1, and prints a shortest path from 1 to n.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

int main() {
    int n = 0;
    int m = 0;
    std::cin >> n >> m;
    std::vector<std::vector<int>> graph(n + 1);  // entry 0 is not used
    for (int i = 0; i < m; ++i) {
        int a = 0;
        int b = 0;
        std::cin >> a >> b;
        graph[a].push_back(b);
        graph[b].push_back(a);
    }

    std::vector<int> parent(n + 1, -1);
    std::queue<int> queue;
    parent[1] = 1;
    queue.push(1);
    while (!queue.empty()) {
        const int current = queue.front();
        queue.pop();
        for (const int next : graph[current]) {
            if (parent[next] != -1) continue;
            parent[next] = current;
            queue.push(next);
        }
    }

    if (parent[n] == -1) {
        std::cout << "no path\n";
        return 0;
    }
    std::vector<int> path = {n};
    while (path.back() != 1) path.push_back(parent[path.back()]);
    std::reverse(path.begin(), path.end());
    std::cout << path[0];
    for (std::size_t i = 1; i < path.size(); ++i) std::cout << ' ' << path[i];
    std::cout << '\n';
}
