#pragma once

#include <string>

#include "project/project.h"

namespace course {

// The next of the exercise's hints, read from its lesson. After the last comes the first again.
std::string next_hint(const project::Exercise& exercise);
void forget_hints(const project::Exercise& exercise);

}  // namespace course
