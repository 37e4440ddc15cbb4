// CAUSE: It spots the target only as a new neighbour, so start equal to target gives no path, and it never reverses the path.
#include <map>
#include <queue>
#include <vector>

#include "exercises.h"

std::vector<int> shortest_route(const std::vector<std::vector<int>>& g, int s, int t) {
    std::map<int, int> pred;
    std::queue<int> q;  // FAULT
    pred[s] = -1;  // FAULT
    q.push(s);  // FAULT
    while (!q.empty()) {
        int u = q.front();
        q.pop();
        for (int v : g[u]) {
            if (pred.count(v))
                continue;
            pred[v] = u;
            if (v == t) {  // FAULT
                std::vector<int> way;
                while (v != -1) {
                    way.push_back(v);
                    v = pred[v];
                }  // FAULT
                return way;  // FAULT
            }
            q.push(v);
        }
    }
    return {};
}
