// Keeps whole boards, as they are given, in an ordered set.
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "exercises.h"

int slide_tiles(const std::vector<std::vector<int>>& board) {
    using Board = std::vector<std::vector<int>>;
    const int rows = static_cast<int>(board.size()), cols = static_cast<int>(board[0].size());
    Board goal = board;
    for (int i = 0; i < rows * cols; ++i) goal[i / cols][i % cols] = (i + 1) % (rows * cols);
    std::set<Board> visited = {board};
    std::queue<std::pair<Board, int>> q;
    q.emplace(board, 0);
    while (!q.empty()) {
        const auto [now, slides] = q.front();
        q.pop();
        if (now == goal) return slides;
        int gap = 0;
        while (now[gap / cols][gap % cols] != 0) ++gap;
        for (const auto& [dr, dc] :
             {std::pair(0, 1), std::pair(1, 0), std::pair(0, -1), std::pair(-1, 0)}) {
            const int r = gap / cols + dr, c = gap % cols + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            Board next = now;
            std::swap(next[r][c], next[gap / cols][gap % cols]);
            if (visited.count(next)) continue;
            visited.insert(next);
            q.emplace(next, slides + 1);
        }
    }
    return -1;
}
