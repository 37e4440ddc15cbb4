// CAUSE: It searches backwards from the summit but keeps the forward height rule.
#include <queue>
#include <utility>
#include <vector>

#include "exercises.h"

using namespace std;

int shortest_climb(const vector<vector<int>>& height, pair<int, int> summit) {
    int R = height.size();
    int C = height[0].size();
    vector<vector<int>> far(R, vector<int>(C, -1));
    queue<pair<int, int>> q;
    q.push(summit);
    far[summit.first][summit.second] = 0;
    int turn[] = {-1, 0, 1, 0, -1};
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        if (height[r][c] == 0)
            return far[r][c];
        for (int i = 0; i < 4; i++) {
            int y = r + turn[i];
            int x = c + turn[i + 1];
            if (y < 0 || x < 0 || y >= R || x >= C || far[y][x] != -1)
                continue;
            if (height[y][x] - height[r][c] > 1)  // FAULT
                continue;
            far[y][x] = far[r][c] + 1;
            q.push({y, x});
        }
    }
    return -1;
}
