// CAUSE: It puts costly moves at the front of the deque and free ones at the back, and it charges for every cell that is not a dot, including E.
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

int fewest_walls(const std::vector<std::string>& grid) {
    int n = grid.size();
    int m = grid[0].size();
    std::vector<std::vector<int>> cost(n, std::vector<int>(m, 1000000));
    std::deque<std::pair<int, int>> todo;
    for (int i = 0; i < n; i++) {
        size_t j = grid[i].find('S');
        if (j != std::string::npos) {
            cost[i][j] = 0;
            todo.push_back({i, (int)j});
        }
    }
    int dx[] = {-1, 1, 0, 0};
    int dy[] = {0, 0, -1, 1};
    while (!todo.empty()) {
        auto [x, y] = todo.front();
        todo.pop_front();
        if (grid[x][y] == 'E')
            return cost[x][y];
        for (int t = 0; t < 4; t++) {
            int u = x + dx[t];
            int v = y + dy[t];
            if (u < 0 || v < 0 || u >= n || v >= m)
                continue;
            int w = grid[u][v] == '.' ? 0 : 1;  // FAULT
            if (cost[x][y] + w < cost[u][v]) {
                cost[u][v] = cost[x][y] + w;
                if (w == 1)  // FAULT
                    todo.push_front({u, v});  // FAULT
                else
                    todo.push_back({u, v});  // FAULT
            }
        }
    }
    return -1;
}
