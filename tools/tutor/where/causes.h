// What an edit says about the cause, and about those that the checker guessed from behaviour.
#pragma once

#include "tutor/where/edit.h"

namespace tutor::where {

// Whether `guess` is the edit's own cause, or a special case of it.
bool explains(const Edit& edit, const std::string& guess);

// What to ask about the code that an edit would change, without giving the edit away.
std::string question_about(const Analysis& analysis, const Edit& edit);

}  // namespace tutor::where
