#include <queue>
#include <utility>
#include <vector>

// A cell is marked by making it "too high to climb", which it is not from a height of 99,998.
int shortest_climb(const std::vector<std::vector<int>>& height, std::pair<int, int> summit) {
    const int rows = height.size(), cols = height[0].size();
    std::vector<std::vector<int>> map = height;
    std::vector<std::vector<int>> moves(rows, std::vector<int>(cols, -1));
    std::queue<std::pair<int, int>> queue;
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < cols; ++c) {
            if (height[r][c] != 0) continue;
            map[r][c] = 99999;
            moves[r][c] = 0;
            queue.push({r, c});
        }
    }
    for (; !queue.empty(); queue.pop()) {
        const auto [row, col] = queue.front();
        if (queue.front() == summit) return moves[row][col];
        for (auto [r, c] : {std::pair{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
            if (r < 0 || r >= rows || c < 0 || c >= cols || map[r][c] > height[row][col] + 1) continue;
            map[r][c] = 99999;
            moves[r][c] = moves[row][col] + 1;
            queue.push({r, c});
        }
    }
    return -1;
}
