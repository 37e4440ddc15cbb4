// Where the work of a slow answer goes.
#pragma once

#include "judge/verdict.h"
#include "tutor/where/mutant_runner.h"

namespace tutor::where {

// The outermost loop that turns far too often for an input of this size, or else the first line
// that is dear each time it runs. `costs` are those of each statement.
judge::Finding blame_work(const Analysis& analysis, const std::vector<MutantRunner::Cost>& costs,
                          long long size);

// The call that a function makes to itself, if only one function does so.
judge::Finding blame_recursion(const Analysis& analysis);

}  // namespace tutor::where
