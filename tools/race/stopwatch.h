// The one way in which an answer is timed, in the race and in the learner's own program.
#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

#include "race/mazes.h"

namespace race {

struct Lap {
    int moves = 0;       // what the answer returned
    double seconds = 0;  // for one call
};

// Calls `solve` for about a twentieth of a second and gives the median call, which other
// programs on the machine disturb less than the mean. A slow answer is called just once.
inline Lap time_calls(int (*solve)(const Grid&), const Grid& grid) {
    using Clock = std::chrono::steady_clock;
    Lap lap;
    std::vector<double> calls;
    double total = 0;
    while (total < 0.05 || (calls.size() < 5 && total < 1)) {
        const auto start = Clock::now();
        lap.moves = solve(grid);
        const std::chrono::duration<double> taken = Clock::now() - start;
        calls.push_back(std::max(taken.count(), 1e-8));  // a coarse clock may not have moved
        total += calls.back();
    }
    std::sort(calls.begin(), calls.end());
    lap.seconds = calls[calls.size() / 2];
    return lap;
}

}  // namespace race
