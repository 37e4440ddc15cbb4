// ./course run and ./course trace, on a file that answers no exercise.
#pragma once

#include <optional>

#include "base/text.h"

namespace course {

// Each takes the command's words, and gives its exit status; or nothing, if the words are about an
// exercise. They are then made to name it, if only their file does.
std::optional<int> run_own_program(base::Strings& words);
std::optional<int> trace_own_program(base::Strings& words);

}  // namespace course
