// Turns a list of friendships into one list of friends per person.
// The full contract is in exercises.h.
#include <stdexcept>
#include <utility>
#include <vector>

#include "exercises.h"

std::vector<std::vector<int>> build_graph(int people,
                                          const std::vector<std::pair<int, int>>& friendships) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check build_graph
    (void)people;
    (void)friendships;
    throw std::logic_error("not started");
}
