// Judges answers. Each is compiled, and called by its exercise's test program.
#pragma once

#include "base/parallel.h"
#include "judge/answer.h"
#include "judge/verdict.h"

namespace judge {

// Verdicts are remembered under fingerprint(), so they are quick to ask for again and cannot be
// stale. `jobs` is how many cores this one check may keep busy. If the machine fails, that is a
// MachineFault, and nothing is remembered.
Verdict check(const project::Exercise& exercise, const fs::path& file,
              int jobs = base::sensible_jobs());
// The same for the learner's own file. A missing one is not started.
Verdict check(const project::Exercise& exercise, int jobs = base::sensible_jobs());

// Brings up to date all that an answer to this exercise is linked with and called by.
void build_test_program(const project::Exercise& exercise);

// Without the memory, and without the short cut for an untouched skeleton. It uses the test program
// as last built.
Verdict check_afresh(const Answer& answer, int jobs = base::sensible_jobs());

// Changes with the answer's text, the toolchain and the programs that judge it, as last built.
std::string fingerprint(const Answer& answer);

}  // namespace judge
