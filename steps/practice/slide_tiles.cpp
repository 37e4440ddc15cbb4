// Finds the fewest slides that put the tiles of a puzzle in order, or returns -1.
// The full contract is in exercises.h.
#include <queue>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "exercises.h"

int slide_tiles(const std::vector<std::vector<int>>& board) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check slide_tiles
    (void)board;
    throw std::logic_error("not started");
}
