// Reads a maze, and prints the cells of a shortest path from its first cell to its last.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

int main() {
    int rows = 0;
    int cols = 0;
    std::cin >> rows >> cols;
    std::vector<std::string> grid(rows);
    for (std::string& row : grid) std::cin >> row;

    // The search starts at the end, so that each cell's parent is its next step.
    using Cell = std::pair<int, int>;
    const Cell none = {-1, -1};
    const Cell last = {rows - 1, cols - 1};
    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};
    std::vector<std::vector<Cell>> parent(rows, std::vector<Cell>(cols, none));
    std::queue<Cell> queue;
    parent[rows - 1][cols - 1] = last;
    queue.push(last);
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        for (int k = 0; k < 4; ++k) {
            const int r = row + dr[k];
            const int c = col + dc[k];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (grid[r][c] == '#' || parent[r][c] != none) continue;
            parent[r][c] = {row, col};
            queue.push({r, c});
        }
    }

    if (parent[0][0] == none) {
        std::cout << "no path\n";
        return 0;
    }
    for (Cell at = {0, 0}; at != last; at = parent[at.first][at.second]) {
        std::cout << at.first + 1 << ' ' << at.second + 1 << '\n';
    }
    std::cout << rows << ' ' << cols << '\n';
}
