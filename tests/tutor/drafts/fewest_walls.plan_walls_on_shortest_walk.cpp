// Uses a plain queue and fixes each cell at its first visit, so it counts the walls on a walk with the fewest moves, not the fewest walls.
#include <queue>
#include <string>
#include <tuple>
#include <vector>

#include "exercises.h"

int fewest_walls(const std::vector<std::string>& grid) {
    int R = grid.size(), C = grid[0].size();
    std::vector<std::vector<bool>> visited(R, std::vector<bool>(C));
    std::queue<std::tuple<int, int, int>> q; // FAULT
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++)
            if (grid[i][j] == 'S') {
                q.push({i, j, 0});
                visited[i][j] = true;
            }
    int di[] = {0, 0, 1, -1};
    int dj[] = {1, -1, 0, 0};
    while (!q.empty()) {
        auto [i, j, broken] = q.front();
        q.pop();
        if (grid[i][j] == 'E') return broken;
        for (int k = 0; k < 4; k++) {
            int a = i + di[k], b = j + dj[k];
            if (a < 0 || b < 0 || a >= R || b >= C) continue;
            if (visited[a][b]) continue; // FAULT
            visited[a][b] = true;
            q.push({a, b, broken + (grid[a][b] == '#' ? 1 : 0)}); // FAULT
        }
    }
    return 0;
}
