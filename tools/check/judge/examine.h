// From a failure that a check has found to a verdict on it.
#pragma once

#include "checker/shrink.h"
#include "judge/attempt.h"
#include "judge/verdict.h"

namespace judge {

// Shrinks the input, runs it again to see where it stops, and looks for the cause. A failure that
// the reference has too is a MachineFault.
Verdict examine(const Answer& answer, const checker::Subject& subject, checker::Failure found);

}  // namespace judge
