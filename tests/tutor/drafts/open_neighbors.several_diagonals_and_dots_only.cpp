// CAUSE: The two loops include the diagonal cells, and only '.' counts as open so S and E are left out.
#include <string>
#include <utility>
#include <vector>
#include "exercises.h"

std::vector<std::pair<int, int>> open_neighbors(const std::vector<std::string>& grid, int row,
                                                int col) {
    std::vector<std::pair<int, int>> around;
    int height = grid.size();
    int width = grid[0].size();
    for (int i = row - 1; i <= row + 1; i++) { // FAULT
        for (int j = col - 1; j <= col + 1; j++) { // FAULT
            if (i == row && j == col) // FAULT
                continue;
            if (i < 0 || j < 0 || i >= height || j >= width)
                continue;
            if (grid[i][j] == '.') // FAULT
                around.push_back(std::make_pair(i, j));
        }
    }
    return around;
}
