// Joins the two paths all the way up to the root, as if the cycle must pass through it. Where the paths meet lower down, vertices repeat.
#include <algorithm>
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<int> find_cycle(const std::vector<std::vector<int>>& graph) {
    int n = graph.size();
    std::vector<int> dad(n, -1);
    for (int root = 0; root < n; root++) {
        if (dad[root] != -1) continue;
        dad[root] = root;
        std::queue<int> q;
        q.push(root);
        while (!q.empty()) {
            int u = q.front();
            q.pop();
            for (int v : graph[u]) {
                if (dad[v] == -1) {
                    dad[v] = u;
                    q.push(v);
                } else if (v != dad[u]) {
                    std::vector<int> loop;
                    for (int x = u; x != root; x = dad[x]) loop.push_back(x); // FAULT
                    loop.push_back(root); // FAULT
                    std::reverse(loop.begin(), loop.end());
                    for (int x = v; x != root; x = dad[x]) loop.push_back(x); // FAULT
                    return loop;
                }
            }
        }
    }
    return {};
}
