// The cases in an exercise's GoogleTest file. NAME_test holds nothing else: it puts each call and
// each check to `course ask`, through these files in a folder.
//
//     question     "tiny", "random" or "large"; or "call" or "check", and then the arguments
//     reply        the result of a call that returned, and otherwise the verdict
//     wrong_call   the arguments of a call that the answer got wrong
//     failed_test  the test that failed or is still running, if NAME_test is working for the judge
#pragma once

#include <optional>

#include "judge/answer.h"
#include "judge/verdict.h"

namespace judge {

// Brings up to date all that an answer to this exercise is linked with and called by. Gives a
// verdict if the learner's own cases do not compile.
std::optional<Verdict> build_test_program(const project::Exercise& exercise);

struct Cases {
    std::string wrong_call;
    std::optional<Verdict> doubt;  // on a case that failed with the answer in the right
};
// The answer must have been compiled in `folder`.
Cases run_cases(const Answer& answer, const fs::path& folder);

// `course ask NAME FILE FOLDER`. The status is 0 if the call returned, or the check was passed.
int ask(const Strings& words);

}  // namespace judge
