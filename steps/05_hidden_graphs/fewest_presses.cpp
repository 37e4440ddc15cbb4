// Finds the fewest presses of "double" and "subtract one" that turn start into target.
// The full contract is in exercises.h.
#include <queue>
#include <set>
#include <stdexcept>
#include <utility>

#include "exercises.h"

int fewest_presses(int start, int target, int limit) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check fewest_presses
    (void)start;
    (void)target;
    (void)limit;
    throw std::logic_error("not started");
}
