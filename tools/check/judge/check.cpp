#include "judge/check.h"

#include "base/terminal.h"
#include "catalogue/catalogue.h"
#include "checker/leftovers.h"
#include "judge/examine.h"
#include "judge/guards.h"
#include "judge/skeleton.h"

namespace judge {
namespace {

// The small inputs, the test file's cases, and the large inputs, in that order.
Verdict try_inputs(const Answer& answer, const checker::Subject& subject,
                   std::optional<checker::LargeInputs>& large, const fs::path& folder,
                   bool examines) {
    if (subject.jobs > 1) large->run_meanwhile();
    auto failure = checker::as_failure(subject.first_failure(subject.kind.tiny()));
    if (!failure) failure = checker::first_random_failure(subject);
    const Cases cases = failure ? Cases{} : run_cases(answer, folder);
    if (!cases.wrong_call.empty())
        failure = {subject.run({subject.kind.parse(cases.wrong_call)}).at(0), {}};
    if (!failure) failure = checker::as_failure(large->first_failure());
    large.reset();
    if (failure && examines) return examine(answer, subject, *failure);
    if (failure) {
        Verdict wrong = explained(State::not_yet, {});
        wrong.call = failure->trial.input.text();
        return wrong;
    }
    Verdict solved;
    solved.state = State::solved;
    return cases.doubt.value_or(solved);
}

Verdict compile_and_try(const Answer& answer, int jobs, bool examines = true) {
    const base::Scratch folder(project::memory_folder() / "answers");
    checker::Subject subject = subject_for(answer.exercise);
    subject.jobs = jobs;
    offer_bare_program(answer, folder.path(), subject);
    std::optional<checker::LargeInputs> large(subject);

    // A second core gets ready whatever else will be needed.
    Compiled compiled;
    base::in_parallel(jobs > 1 ? 2 : 1, [&](int task) {
        if (task == 0) compiled = compile(answer, Build::guarded, folder.path());
        if (task == 0) return;
        if (subject.bare_program) subject.bare_program();
        subject.kind.tiny();
        subject.kind.random();
        large->prepare_meanwhile();
    });
    subject.launch = launch_of(compiled.program);
    Verdict verdict = compiled.program.empty()
                          ? explained(State::does_not_compile, compiled.report)
                          : try_inputs(answer, subject, large, folder.path(), examines);
    if (!compiled.program.empty()) verdict.warning = base::join(compiled.report, "");
    verdict.included = compiled.included;
    verdict.guards_off = guards().off;
    return verdict;
}

}  // namespace

Verdict check_to_first_failure(const Answer& answer) {
    return compile_and_try(answer, base::sensible_jobs(), false);
}

Verdict check_afresh(const Answer& answer, int jobs) {
    const base::Waiting waiting("Checking " + answer.exercise.name);
    guards();
    try {
        return compile_and_try(answer, jobs);
    } catch (const base::MachineFault&) {
        // The machine may have changed in some way that makes fewer guards work.
        forget_guards();
        return compile_and_try(answer, jobs);
    }
}

Verdict check(const project::Exercise& exercise, const fs::path& file, int jobs) {
    const Answer answer(exercise, file);
    if (is_untouched(exercise, answer.source)) return {};
    const base::Waiting waiting("Checking " + exercise.name);
    if (auto verdict = get_ready(answer, jobs)) return *verdict;

    const auto memory = [&] { return project::memory_folder() / "verdicts" / fingerprint(answer); };
    if (const fs::path kept = memory(); answer.stands_alone() && fs::exists(kept)) {
        const base::Record record(base::read_file(kept));
        if (!record.all("end").empty()) return from_record(record);
    }
    Verdict verdict = check_afresh(answer, jobs);
    if (!verdict.may_be_luck && verdict.included.empty() && answer.stands_alone())
        base::write_file(memory(), to_record(verdict).text() + "end\n");
    return verdict;
}

Verdict check(const project::Exercise& exercise, int jobs) {
    if (fs::exists(exercise.answer())) return check(exercise, exercise.answer(), jobs);
    return explained(State::not_started,
                     {"The file is missing. To get it back: ./course reset " + exercise.name});
}

std::optional<Verdict> get_ready(const Answer& answer, int jobs) {
    std::optional<Verdict> verdict;
    base::in_parallel(jobs > 1 ? 2 : 1, [&](int task) {
        if (task == 0) verdict = build_test_program(answer.exercise);
        if (task == 1 || jobs == 1) guards();
    });
    return verdict;
}

std::string fingerprint(const Answer& answer) {
    const project::Exercise& exercise = answer.exercise;
    std::string all = toolchain_fingerprint() + base::join(guards().on, ",") + exercise.name +
                      base::identity(project::program("course")) + answer.source;
    for (const fs::path& file :
         {exercise.test_file(), exercise.step_file("exercises.h"), exercise.reference()})
        all += base::read_file(file);
    for (const fs::path& file : catalogue::files()) all += base::identity(file.string());
    return base::fingerprint(all);
}

}  // namespace judge
