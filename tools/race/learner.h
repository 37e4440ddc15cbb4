// The learner's entry in the race. Their code only ever runs in a process of its own.
#pragma once

#include <string>

#include "race/stopwatch.h"

namespace race {

struct Timing {
    std::string trouble;  // a sentence on why there is no time; empty if there is one
    Lap lap;
};

bool learner_has_solved();

// Times the learner's solved shortest_path, optimised, on a maze whose answer is `moves`.
Timing time_learner(const Grid& grid, int moves);

}  // namespace race
