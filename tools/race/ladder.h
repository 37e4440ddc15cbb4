// The answers to shortest_path that come with the course, side by side in one program.
#pragma once

#include <string>
#include <vector>

#include "race/mazes.h"

namespace race {

struct Rung {
    std::string name;
    int (*solve)(const Grid&);
};

// The reference answer, then the files of solutions/faster in order.
const std::vector<Rung>& ladder();

}  // namespace race
