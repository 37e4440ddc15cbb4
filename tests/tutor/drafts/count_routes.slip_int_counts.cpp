// CAUSE: The path counts are stored in ints, which overflow.
#include <queue>
#include <vector>
#include "exercises.h"
using namespace std;

long long count_routes(const vector<vector<int>>& graph, int start, int target) {
    int n = graph.size();
    vector<int> lev(n, -1);
    vector<int> paths(n, 0); // FAULT
    queue<int> bfs;
    bfs.push(start);
    lev[start] = 0;
    paths[start] = 1;
    while (!bfs.empty()) {
        int a = bfs.front();
        bfs.pop();
        for (int b : graph[a]) {
            if (lev[b] == -1) {
                lev[b] = lev[a] + 1;
                bfs.push(b);
            }
            if (lev[b] == lev[a] + 1)
                paths[b] += paths[a];
        }
    }
    return paths[target];
}
