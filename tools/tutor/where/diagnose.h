// The line that is to blame for a failing verdict. docs/checker.md gives the method.
#pragma once

#include "judge/answer.h"
#include "judge/verdict.h"

namespace tutor::where {

// Adds Verdict::where if the evidence is good, and corrects the causes by what the code shows.
// Changes nothing else, and nothing at all if the file cannot be read.
void diagnose(const judge::Answer& answer, judge::Verdict& verdict);

}  // namespace tutor::where
