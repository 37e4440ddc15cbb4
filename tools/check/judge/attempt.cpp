#include "judge/attempt.h"

#include <algorithm>

#include "base/terminal.h"
#include "judge/check.h"
#include "judge/compile.h"
#include "judge/guards.h"

namespace judge {
namespace {

// It is kept until the file changes.
fs::path kept_program(const project::Exercise& exercise, Build build,
                      const Strings& main_libraries) {
    build_test_program(exercise);
    const Answer answer(exercise, exercise.answer());
    std::string all = fingerprint(answer);
    for (const std::string& library : main_libraries) all += base::read_file(library);
    fs::path program = project::memory_folder() / "answers" /
                       (base::fingerprint(all) + project::setting("program_suffix"));
    if (fs::exists(program) && fs::file_size(program) > 0 && answer.stands_alone()) return program;
    const base::Waiting waiting("Compiling your " + exercise.name);
    const base::Scratch scratch(program.parent_path());
    const Compiled compiled = compile(answer, build, scratch.path(), {{}, main_libraries});
    if (compiled.program.empty()) throw base::UserError(base::join(compiled.report, "\n"));
    fs::rename(compiled.program, program);
    return program;
}

}  // namespace

bool is_solved(const project::Exercise& exercise) {
    return check(exercise).state == State::solved;
}

Attempt attempt(const project::Exercise& exercise, const std::string& arguments, long long size) {
    const fs::path program = kept_program(exercise, Build::counted, {});
    runner::Budget budget = runner::budget_for(size);
    // Real input can be hundreds of times larger than the checker's, and a plain answer must fit.
    budget.memory = std::max(budget.memory, std::min(100 * size, 4'000'000'000LL));
    const base::Waiting waiting("Running your " + exercise.name);
    const runner::Outcome outcome =
        runner::run_calls(launch_of(program), {{budget, arguments}}).outcomes.at(0);
    if (outcome.ending == runner::Ending::returned) return {"", runner::Output(outcome.text)};
    return {"It " + runner::what_happened(outcome) + '.', {}};
}

fs::path build_optimised(const project::Exercise& exercise, const Strings& main_libraries) {
    return kept_program(exercise, Build::optimised, main_libraries);
}

}  // namespace judge
