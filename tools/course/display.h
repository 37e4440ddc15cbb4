// What the learner reads about their answers.
#pragma once

#include <string>

#include "course/progress.h"

namespace course {

std::string verdict_text(const Standing& standing);
// One line for each exercise.
std::string list_text(const Progress& progress);
// A bar and a count.
std::string progress_text(const Progress& progress);
// What to read and what to open.
std::string next_text(const Progress& progress);

}  // namespace course
