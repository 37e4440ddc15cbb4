// Lists the cells above, below, left and right of (row, col) that are on the grid and not walls.
// The full contract is in exercises.h.
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

std::vector<std::pair<int, int>> open_neighbors(const std::vector<std::string>& grid, int row,
                                                int col) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check open_neighbors
    (void)grid;
    (void)row;
    (void)col;
    throw std::logic_error("not started");
}
