// Finds the fewest walls that must be knocked down to get from S to E.
// The full contract is in exercises.h.
#include <deque>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "exercises.h"

int fewest_walls(const std::vector<std::string>& grid) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check fewest_walls
    (void)grid;
    throw std::logic_error("not started");
}
