// CAUSE: The direction table lists right twice and never left.
#include <map>
#include <queue>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

int shortest_path_between(const vector<vector<int>>& grid, pair<int, int> start, pair<int, int> target) {
    const int ROWS = grid.size();
    const int COLS = grid[0].size();
    int rowStep[4] = {-1, 1, 0, 0};
    int colStep[4] = {0, 0, 1, 1};  // FAULT
    map<pair<int, int>, int> dist;
    queue<pair<int, int>> q;
    dist[start] = 0;
    q.push(start);
    while (!q.empty()) {
        pair<int, int> p = q.front();
        q.pop();
        if (p == target)
            return dist[p];
        for (int i = 0; i < 4; i++) {
            pair<int, int> n(p.first + rowStep[i], p.second + colStep[i]);
            if (n.first < 0 || n.first >= ROWS || n.second < 0 || n.second >= COLS)
                continue;
            if (grid[n.first][n.second] == 1 || dist.count(n))
                continue;
            dist[n] = dist[p] + 1;
            q.push(n);
        }
    }
    return -1;
}
