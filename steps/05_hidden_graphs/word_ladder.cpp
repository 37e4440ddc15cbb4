// Finds a shortest ladder from one word to another, changing one letter at a time.
// The full contract is in exercises.h.
#include <algorithm>
#include <cstddef>
#include <queue>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "exercises.h"

std::vector<std::string> word_ladder(const std::vector<std::string>& words, const std::string& from,
                                     const std::string& to) {
    // Replace the lines below with your answer. (void) only silences a warning.
    // Then run: ./course check word_ladder
    (void)words;
    (void)from;
    (void)to;
    throw std::logic_error("not started");
}
