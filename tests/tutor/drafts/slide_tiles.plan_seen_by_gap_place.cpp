// Remembers only where the gap has been instead of whole boards, so different boards with the gap in one place count as the same state.
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "exercises.h"

using Board = std::vector<std::vector<int>>;

struct Try {
    Board tiles;
    int r, c, slides;
};

int slide_tiles(const std::vector<std::vector<int>>& board) {
    int rows = board.size(), cols = board[0].size();
    Board goal = board;
    std::queue<Try> tries;
    std::set<std::pair<int, int>> visited; // FAULT
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            goal[r][c] = (r * cols + c + 1) % (rows * cols);
            if (board[r][c] == 0) {
                tries.push({board, r, c, 0});
                visited.insert({r, c}); // FAULT
            }
        }
    }
    int dr[4] = {0, 1, 0, -1};
    int dc[4] = {1, 0, -1, 0};
    while (!tries.empty()) {
        Try t = tries.front();
        tries.pop();
        if (t.tiles == goal) return t.slides;
        for (int i = 0; i < 4; i++) {
            int r = t.r + dr[i], c = t.c + dc[i];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (visited.count({r, c})) continue; // FAULT
            visited.insert({r, c}); // FAULT
            Board moved = t.tiles;
            std::swap(moved[r][c], moved[t.r][t.c]);
            tries.push({moved, r, c, t.slides + 1});
        }
    }
    return -1;
}
