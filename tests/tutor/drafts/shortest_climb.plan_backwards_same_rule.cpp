// Searches backwards from the summit but keeps the forward climbing rule, as if every move could be made both ways.
#include <queue>
#include <utility>
#include <vector>

#include "exercises.h"

int shortest_climb(const std::vector<std::vector<int>>& height, std::pair<int, int> summit) {
    int R = height.size();
    int C = height[0].size();
    // one search from the top, until the first 0 turns up
    std::vector<std::vector<int>> walk(R, std::vector<int>(C, -1));
    std::queue<std::pair<int, int>> q;
    q.push(summit);
    walk[summit.first][summit.second] = 0;
    int dr[] = {1, -1, 0, 0};
    int dc[] = {0, 0, 1, -1};
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        if (height[r][c] == 0) return walk[r][c];
        for (int i = 0; i < 4; i++) {
            int r2 = r + dr[i];
            int c2 = c + dc[i];
            if (r2 < 0 || r2 >= R || c2 < 0 || c2 >= C) continue;
            if (walk[r2][c2] != -1) continue;
            if (height[r2][c2] > height[r][c] + 1) continue; // FAULT
            walk[r2][c2] = walk[r][c] + 1;
            q.push({r2, c2});
        }
    }
    return -1;
}
