// The line that is to blame for a failing verdict. docs/checker.md gives the method.
#pragma once

#include "judge/answer.h"
#include "judge/verdict.h"

namespace tutor::where {

// Fills in Verdict::finding with what it can show, and changes nothing if the file cannot be read.
void diagnose(const judge::Answer& answer, judge::Verdict& verdict);

}  // namespace tutor::where
