// Judges answers. Each is compiled once, and called on the checker's inputs and the test file's.
#pragma once

#include "base/parallel.h"
#include "judge/test_file.h"

namespace judge {

// Verdicts are remembered under fingerprint(), so they are quick to ask for again and cannot be
// stale. `jobs` is how many cores this one check may keep busy. If the machine fails, that is a
// MachineFault, and nothing is remembered.
Verdict check(const project::Exercise& exercise, const fs::path& file,
              int jobs = base::sensible_jobs());
// The same for the learner's own file. A missing one is not started.
Verdict check(const project::Exercise& exercise, int jobs = base::sensible_jobs());

inline bool is_solved(const project::Exercise& exercise) {
    return check(exercise).state == State::solved;
}

// Builds the test program and proves the guards. Gives a verdict if the test file forbids that.
std::optional<Verdict> get_ready(const Answer& answer, int jobs = base::sensible_jobs());

// Without the memory, and without the short cut for an untouched skeleton. It uses the test program
// as last built.
Verdict check_afresh(const Answer& answer, int jobs = base::sensible_jobs());

// The same, but of a failure it gives only the call, as it was found.
Verdict check_to_first_failure(const Answer& answer);

// Changes with the answer's text, the toolchain and the programs that judge it, as last built.
std::string fingerprint(const Answer& answer);

}  // namespace judge
