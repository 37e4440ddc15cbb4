// Puts a finding into words.
#pragma once

#include "tutor/recording.h"
#include "tutor/where/locate.h"

namespace tutor::where {

// The step at which the line first goes wrong, or null.
const Step* moment_of(const Analysis& analysis, const Finding& finding, const Recording& recording);

// What the line did on the failing input, in the learner's own names. Empty if that is not known.
std::string what_happened(const Analysis& analysis, const Finding& finding,
                          const Recording& recording);

// Whether the finding is proven or a lead, and why.
std::string how_sure(const Analysis& analysis, const Finding& finding);

}  // namespace tutor::where
