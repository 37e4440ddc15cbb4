#include "judge/attempt.h"

#include <algorithm>

#include "base/terminal.h"
#include "judge/check.h"
#include "judge/guards.h"

namespace judge {
namespace {

// It is kept until the file changes.
fs::path kept_program(const Answer& answer, Build build, const Strings& main_libraries) {
    build_test_program(answer.exercise);
    std::string all = fingerprint(answer);
    for (const std::string& library : main_libraries) all += base::identity(library);
    fs::path program = project::memory_folder() / "answers" /
                       (base::fingerprint(all) + project::setting("program_suffix"));
    if (fs::exists(program) && fs::file_size(program) > 0 && answer.stands_alone()) return program;
    const base::Waiting waiting("Compiling " + answer.exercise.name);
    const base::Scratch scratch(program.parent_path());
    const Compiled compiled = compile(answer, build, scratch.path(), {{}, main_libraries});
    if (compiled.program.empty()) throw base::UserError(base::join(compiled.report, "\n"));
    fs::rename(compiled.program, program);
    return program;
}

}  // namespace

checker::Subject subject_for(const project::Exercise& exercise) {
    checker::Subject subject(checker::checks_of(exercise.name));
    subject.reference = [&exercise] {
        return launch_of(kept_program({exercise, exercise.reference()}, Build::counted, {}));
    };
    return subject;
}

checker::Input drawn_case(const project::Exercise& exercise) {
    const checker::Kind& kind = *checker::checks_of(exercise.name).kind;
    const fs::path file = exercise.checks_file("case.txt");
    if (!fs::exists(file)) return kind.random().front();
    return kind.parse(base::Record(base::read_file(file)).first("call"));
}

void offer_bare_program(const Answer& answer, const fs::path& folder, checker::Subject& subject) {
    if (!answer.may_leave_memory_unset()) return;
    subject.bare_program = [&answer, bare = folder / "bare"] {
        if (!fs::exists(program_in(bare))) compile(answer, Build::bare, bare);
        return program_in(bare).string();
    };
}

GuardedAnswer::GuardedAnswer(const Answer& answer, Build build, const Strings& flags)
    : exercise_(answer.exercise) {
    const base::Waiting waiting("Compiling " + answer.file.filename().string());
    if (answer.entry.empty()) build_test_program(answer.exercise);
    compiled = compile(answer, build, folder.path(), {flags, {}});
    launch = launch_of(compiled.program);
}

checker::Subject GuardedAnswer::subject() const {
    checker::Subject subject = subject_for(exercise_);
    subject.launch = launch;
    return subject;
}

runner::Outcome attempt(const project::Exercise& exercise, const std::string& arguments,
                        long long size) {
    const fs::path program = kept_program({exercise, exercise.answer()}, Build::counted, {});
    runner::Budget budget = runner::budget_for(size);
    // Real input can be hundreds of times larger than the checker's, and a plain answer must fit.
    budget.memory = std::max(budget.memory, std::min(100 * size, 4'000'000'000LL));
    const base::Waiting waiting("Running your " + exercise.name);
    return runner::run_calls(launch_of(program), {{budget, arguments}}).outcomes.at(0);
}

fs::path build_optimised(const project::Exercise& exercise, const Strings& main_libraries) {
    return kept_program({exercise, exercise.answer()}, Build::optimised, main_libraries);
}

}  // namespace judge
