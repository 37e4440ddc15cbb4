// Compares cells with the character '1' instead of the number 1, so walls never block. It also refuses row 0 and column 0, and starts the count at 1.
#include <queue>
#include <utility>
#include <vector>

#include "exercises.h"
using namespace std;

struct Node { int x, y, steps; };

int shortest_path_between(const vector<vector<int>>& grid, pair<int, int> start, pair<int, int> target) {
    int n = grid.size();
    int m = grid[0].size();
    int dx[] = {1, -1, 0, 0};
    int dy[] = {0, 0, 1, -1};
    vector<vector<int>> vis(n, vector<int>(m, 0));
    queue<Node> q;
    q.push({start.first, start.second, 1}); // FAULT
    vis[start.first][start.second] = 1;
    while (!q.empty()) {
        Node t = q.front();
        q.pop();
        if (t.x == target.first && t.y == target.second) return t.steps;
        for (int k = 0; k < 4; k++) {
            int x = t.x + dx[k];
            int y = t.y + dy[k];
            if (x > 0 && y > 0 && x < n && y < m) { // FAULT
                if (grid[x][y] != '1' && !vis[x][y]) { // FAULT
                    vis[x][y] = 1;
                    q.push({x, y, t.steps + 1});
                }
            }
        }
    }
    return -1;
}
