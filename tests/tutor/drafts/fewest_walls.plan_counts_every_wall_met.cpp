// CAUSE: It keeps one counter of every wall the search takes from the deque, instead of a count for each path.
#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

int fewest_walls(const std::vector<std::string>& grid) {
    int R = grid.size();
    int C = grid[0].size();
    std::vector<std::vector<bool>> seen(R, std::vector<bool>(C, false));
    std::deque<std::pair<int, int>> dq;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (grid[r][c] == 'S') {
                seen[r][c] = true;
                dq.push_back({r, c});
            }
    int knocked = 0;  // FAULT
    int off[] = {1, 0, -1, 0, 1};
    while (!dq.empty()) {
        auto [r, c] = dq.front();
        dq.pop_front();
        if (grid[r][c] == 'E')
            break;
        if (grid[r][c] == '#')  // FAULT
            knocked++;  // FAULT
        for (int k = 0; k < 4; k++) {
            int a = r + off[k];
            int b = c + off[k + 1];
            if (a < 0 || b < 0 || a >= R || b >= C || seen[a][b])
                continue;
            seen[a][b] = true;
            if (grid[a][b] == '#')
                dq.push_back({a, b});
            else
                dq.push_front({a, b});
        }
    }
    return knocked;  // FAULT
}
