// Takes both paths to the root, and cuts off the part that they share.
#include <algorithm>
#include <map>
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<int> find_cycle(const std::vector<std::vector<int>>& graph) {
    std::map<int, int> parent;
    for (int start = 0; start < static_cast<int>(graph.size()); ++start) {
        if (!parent.emplace(start, -1).second) continue;
        std::queue<int> q;
        for (q.push(start); !q.empty(); q.pop()) {
            const int u = q.front();
            for (const int v : graph[u]) {
                if (parent.emplace(v, u).second) {
                    q.push(v);
                } else if (v != parent[u]) {
                    std::vector<int> a, b;
                    for (int x = u; x != -1; x = parent[x]) a.push_back(x);
                    for (int x = v; x != -1; x = parent[x]) b.push_back(x);
                    int top = start;
                    for (; !a.empty() && !b.empty() && a.back() == b.back(); b.pop_back()) {
                        top = a.back();
                        a.pop_back();
                    }
                    a.push_back(top);
                    std::reverse(b.begin(), b.end());
                    for (const int x : b) a.push_back(x);
                    return a;
                }
            }
        }
    }
    return {};
}
