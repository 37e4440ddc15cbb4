// Finds how many moves a knight needs to reach each square of a small chessboard.
#include <iomanip>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

int main() {
    const std::vector<std::string> board = {
        "......",  // the knight starts at the top left
        "...#..",  // and may not land on a #
        ".#....",
        "....#.",
    };
    const int rows = static_cast<int>(board.size());
    const int cols = static_cast<int>(board[0].size());

    // Move k changes the row by dr[k] and the column by dc[k].
    const int dr[] = {-2, -2, -1, -1, 1, 1, 2, 2};
    const int dc[] = {-1, 1, -2, 2, -2, 2, -1, 1};

    std::vector<std::vector<int>> dist(rows, std::vector<int>(cols, -1));
    std::queue<std::pair<int, int>> queue;
    dist[0][0] = 0;
    queue.push({0, 0});
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        for (int k = 0; k < 8; ++k) {
            const int r = row + dr[k];
            const int c = col + dc[k];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (board[r][c] == '#') continue;
            if (dist[r][c] != -1) continue;
            dist[r][c] = dist[row][col] + 1;
            queue.push({r, c});
        }
    }

    for (const std::vector<int>& line : dist) {
        for (const int moves : line) std::cout << std::setw(3) << moves;
        std::cout << '\n';
    }
}
