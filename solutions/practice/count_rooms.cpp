// Counts the rooms on a floor plan.
// The full contract is in exercises.h.
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

int count_rooms(const std::vector<std::string>& grid) {
    const int dr[] = {-1, 1, 0, 0};
    const int dc[] = {0, 0, -1, 1};
    const int rows = static_cast<int>(grid.size());
    const int cols = static_cast<int>(grid[0].size());

    // One table serves every search, so no cell is pushed twice.
    std::vector<std::vector<bool>> visited(rows, std::vector<bool>(cols, false));
    std::queue<std::pair<int, int>> queue;
    int rooms = 0;
    for (int start_row = 0; start_row < rows; ++start_row) {
        for (int start_col = 0; start_col < cols; ++start_col) {
            if (grid[start_row][start_col] == '#' || visited[start_row][start_col]) continue;
            ++rooms;
            visited[start_row][start_col] = true;
            queue.push({start_row, start_col});
            while (!queue.empty()) {
                const auto [row, col] = queue.front();
                queue.pop();
                for (int k = 0; k < 4; ++k) {
                    const int r = row + dr[k];
                    const int c = col + dc[k];
                    if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                    if (grid[r][c] == '#' || visited[r][c]) continue;
                    visited[r][c] = true;
                    queue.push({r, c});
                }
            }
        }
    }
    return rooms;
}
