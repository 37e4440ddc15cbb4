// The sides take turns one vertex at a time instead of one layer at a time and stop at the first touch, which need not be on a shortest path.
#include <functional>
#include <queue>
#include <unordered_map>
#include <vector>

#include "exercises.h"

struct Side {
    std::queue<int> q;
    std::unordered_map<int, int> dist;
};

int takeTurn(const std::function<std::vector<int>(int)>& neighbors, Side& me, Side& you) {
    int v = me.q.front(); // FAULT
    me.q.pop(); // FAULT
    for (int w : neighbors(v)) {
        if (you.dist.count(w)) return me.dist[v] + 1 + you.dist[w]; // FAULT
        if (!me.dist.count(w)) {
            me.dist[w] = me.dist[v] + 1;
            me.q.push(w);
        }
    }
    return -1;
}

int meet_in_the_middle(const std::function<std::vector<int>(int)>& neighbors, int start,
                       int target) {
    if (start == target) return 0;
    Side a, b;
    a.q.push(start);
    a.dist[start] = 0;
    b.q.push(target);
    b.dist[target] = 0;
    while (!a.q.empty() && !b.q.empty()) {
        int found = takeTurn(neighbors, a, b); // FAULT
        if (found != -1) return found;
        found = takeTurn(neighbors, b, a); // FAULT
        if (found != -1) return found;
    }
    return -1;
}
