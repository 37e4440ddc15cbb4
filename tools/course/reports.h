// A graded folder in the formats that other systems read.
#pragma once

#include <string>

#include "course/progress.h"

namespace course {

// A core exercise is worth one point. A challenge is reported, and is worth none.
int points_possible(const Standing& standing);
int points_earned(const Standing& standing);

std::string junit_xml(const Progress& progress);
std::string gradescope_json(const Progress& progress);

}  // namespace course
