// Finds the fewest moves from start to target where 0 is open and 1 is a wall, or -1.
// The full contract is in exercises.h.
#include <queue>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "exercises.h"

int shortest_path_between(const std::vector<std::vector<int>>& grid, std::pair<int, int> start,
                          std::pair<int, int> target) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check shortest_path_between
    (void)grid;
    (void)start;
    (void)target;
    throw std::logic_error("not started");
}
