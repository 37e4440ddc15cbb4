// What ctest runs: `course ctest --before`, `course ctest NAME` for each test, `course ctest
// --after`.
#include <iostream>

#include "base/arguments.h"
#include "course/commands.h"
#include "course/display.h"
#include "judge/skeleton.h"

namespace course {
namespace {

constexpr int status_skipped = 77;  // as in tools/cmake/steps.cmake

// Each test leaves a file here, so that the summary is about the tests that ran and no others.
std::filesystem::path ran_folder() {
    return project::build_folder() / "ctest_ran";
}

// Once, and not in each of several tests side by side.
void get_ready() {
    for (const project::Exercise& exercise : project::exercises()) {
        if (!std::filesystem::exists(exercise.answer())) continue;
        const judge::Answer answer(exercise, exercise.answer());
        if (!judge::is_untouched(exercise, answer.source)) return void(judge::get_ready(answer));
    }
}

int run_one(const project::Exercise& exercise) {
    base::write_file(ran_folder() / exercise.name, "");
    const Standing standing = learners_standing(exercise);
    print_verdict(standing);
    return standing.solved() ? 0 : standing.skipped() ? status_skipped : 1;
}

void sum_up() {
    Progress ran;
    for (const project::Exercise& exercise : project::exercises()) {
        if (std::filesystem::exists(ran_folder() / exercise.name))
            ran.push_back({&exercise, {}, {}});
    }
    if (ran.empty()) return;
    if (ran.size() == project::exercises().size()) {
        status({});
        return;
    }
    ran = judge_each(
        ran, [](Standing& each, int jobs) { each = learners_standing(*each.exercise, jobs); });
    const Standing* next = ran.size() == 1 ? &ran[0] : next_to_do(ran);
    if (ran.size() == 1) note_work_on(*ran[0].exercise);
    if (next != nullptr) {
        print_verdict(*next);
        std::cout << '\n';
    }
    if (ran.size() > 1) std::cout << progress_text(ran);
}

}  // namespace

int ctest(const Strings& words) {
    base::Arguments arguments(words);
    const bool before = arguments.flag("--before");
    const bool after = arguments.flag("--after");
    if (!before && !after) return run_one(named_or_current(arguments.rest(1)));
    // The tests themselves fail on a fault. Failing here too would only add an error from CMake.
    try {
        if (before) std::filesystem::remove_all(ran_folder());
        if (before) get_ready();
        if (after) sum_up();
    } catch (const base::UserError& error) {
        std::cout << "course: " << base::printable(error.what()) << '\n';
    }
    return 0;
}

}  // namespace course
