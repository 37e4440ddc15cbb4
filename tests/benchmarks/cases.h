// The mazes that the ladder is measured on.
#pragma once

#include <string>
#include <vector>

#include "race/mazes.h"

// Mazes that share a table and a geometric mean.
struct Group {
    std::string name;
    std::vector<race::Track> mazes;
};

// The longest, middle and shortest query of each Moving AI map of 256 x 256 or more that
// `data`/grids.tsv lists, unless `data` is empty; then generated mazes.
std::vector<Group> groups(const std::string& data);
