// Finds the distance from start to target by searching from both ends.
// The full contract is in exercises.h.
#include <cstddef>
#include <functional>
#include <queue>
#include <stdexcept>
#include <unordered_map>
#include <vector>

#include "exercises.h"

int meet_in_the_middle(const std::function<std::vector<int>(int)>& neighbors, int start,
                       int target) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check meet_in_the_middle
    (void)neighbors;
    (void)start;
    (void)target;
    throw std::logic_error("not started");
}
