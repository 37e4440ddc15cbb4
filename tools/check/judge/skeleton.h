// What a learner begins with. It is the reference with its code taken out.
#pragma once

#include <string>

#include "project/project.h"

namespace judge {

// tests/check/skeletons_test.cpp holds the released ones to their very bytes.
std::string skeleton(const project::Exercise& exercise);

// The lines that declare the exercise's function, as in the reference, without the brace.
std::string signature(const project::Exercise& exercise);

// Whether `source` is the skeleton, whatever an editor did to its line ends.
bool is_untouched(const project::Exercise& exercise, const std::string& source);

}  // namespace judge
