#include <queue>
#include <vector>

// The C library has functions of these names.
std::queue<int> open;
std::vector<bool> close;
int write = 0;
int sleep = 0;

std::vector<int> distances(const std::vector<std::vector<int>>& graph, int start) {
    std::vector<int> dist(graph.size(), -1);
    close.assign(graph.size(), false);
    close[start] = true;
    dist[start] = 0;
    for (open.push(start); !open.empty(); open.pop()) {
        write = dist[open.front()] + 1;
        for (const int next : graph[open.front()]) {
            if (close[next]) continue;
            close[next] = true;
            dist[next] = write + sleep;
            open.push(next);
        }
    }
    return dist;
}
