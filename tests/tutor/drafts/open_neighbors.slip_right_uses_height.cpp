// The check for the cell on the right compares the column with the number of rows instead of the number of columns.
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

std::vector<std::pair<int, int>> open_neighbors(const std::vector<std::string>& grid, int row,
                                                int col) {
    std::vector<std::pair<int, int>> cells;
    // up
    if (row > 0 && grid[row - 1][col] != '#')
        cells.push_back(std::make_pair(row - 1, col));
    // down
    if (row + 1 < (int)grid.size() && grid[row + 1][col] != '#')
        cells.push_back(std::make_pair(row + 1, col));
    // left
    if (col > 0 && grid[row][col - 1] != '#')
        cells.push_back(std::make_pair(row, col - 1));
    // right
    if (col + 1 < (int)grid.size() && grid[row][col + 1] != '#') // FAULT
        cells.push_back(std::make_pair(row, col + 1));
    return cells;
}
