// Assumes that S is in the top left corner instead of finding it. Also steps only onto '.', so E is never entered.
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

bool canWalk(const std::vector<std::string>& maze, int r, int c) {
    if (r < 0 || r >= (int)maze.size()) return false;
    if (c < 0 || c >= (int)maze[r].size()) return false;
    return maze[r][c] == '.'; // FAULT
}

int shortest_path(const std::vector<std::string>& grid) {
    std::vector<std::vector<int>> moves(grid.size(), std::vector<int>(grid[0].size(), -1));
    const std::pair<int, int> dirs[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    std::queue<std::pair<int, int>> open;
    open.push({0, 0}); // FAULT
    moves[0][0] = 0; // FAULT
    while (!open.empty()) {
        auto [r, c] = open.front();
        open.pop();
        if (grid[r][c] == 'E') return moves[r][c];
        for (auto [a, b] : dirs) {
            if (canWalk(grid, r + a, c + b) && moves[r + a][c + b] == -1) {
                moves[r + a][c + b] = moves[r][c] + 1;
                open.push({r + a, c + b});
            }
        }
    }
    return -1;
}
