// Compiled answers, ready to be called: in a check, on real input, and in a race.
#pragma once

#include "checker/subject.h"
#include "judge/compile.h"

namespace judge {

// It has all but the answer's `launch`.
checker::Subject subject_for(const project::Exercise& exercise);
// Sets Subject::bare_program, if the answer needs it. That is compiled when it is first wanted.
void offer_bare_program(const Answer& answer, const fs::path& folder, checker::Subject& subject);

// The input that the lesson draws, or else a small one.
checker::Input drawn_case(const project::Exercise& exercise);

// An answer under the guards, for as long as this lasts.
struct GuardedAnswer {
    explicit GuardedAnswer(const Answer& answer, Build build = Build::guarded,
                           const Strings& flags = {});
    base::Scratch folder{project::memory_folder() / "answers"};
    Compiled compiled;
    runner::Launch launch{""};

    // For the answer to an exercise.
    checker::Subject subject() const;

private:
    const project::Exercise& exercise_;
};

// Calls the learner's function, optimised, in a process of its own, with a budget for an input of
// `size` cells, vertices plus edges, or three times the letters. `arguments` is from literals().
runner::Outcome attempt(const project::Exercise& exercise, const std::string& arguments,
                        long long size);

// The learner's file with no guards and no runner, as a program. Throws if it does not build.
fs::path build_optimised(const project::Exercise& exercise, const Strings& main_libraries);

}  // namespace judge
