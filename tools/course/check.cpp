#include <algorithm>
#include <iostream>

#include "base/arguments.h"
#include "base/error.h"
#include "course/commands.h"
#include "course/display.h"

namespace course {

int check(const Strings& words) {
    base::Arguments arguments(words);
    const auto file = arguments.option("--file");
    const bool solutions = arguments.flag("--solutions");
    const Strings names = arguments.rest(1);
    const std::string group = names.empty() ? "" : project::find_group(names[0]);
    if (!names.empty() && names[0].find_first_not_of("step0123456789") == std::string::npos)
        project::find_step(names[0]);
    const project::Exercise* only =
        names.empty() || !group.empty() ? nullptr : &project::find_exercise(names[0]);
    if (file && solutions) throw base::UserError("give --file or --solutions, not both");
    if (file && only == nullptr) {
        throw base::UserError(
            "--file needs the name of the exercise that it answers: ./course check NAME --file F");
    }

    Progress progress;
    for (const project::Exercise& exercise : project::exercises()) {
        if (only != nullptr ? &exercise == only : group.empty() || exercise.group == group) {
            progress.push_back(
                {&exercise, file ? std::filesystem::path(*file) : exercise.reference(), {}});
        }
    }
    progress = judge_each(progress, [&](Standing& each, int jobs) {
        if (file || solutions) {
            each.verdict = judge::check(*each.exercise, each.file, jobs);
        } else {
            each = learners_standing(*each.exercise, jobs);
        }
    });

    if (only != nullptr) {
        if (!solutions) note_work_on(*only);
        print_verdict(progress[0]);
        return progress[0].solved() ? 0 : 1;
    }
    std::cout << list_text(progress) << '\n' << progress_text(progress);
    const Standing* next = next_to_do(progress);
    if (next == nullptr) return 0;
    std::cout << '\n';
    print_verdict(*next);
    return 1;
}

}  // namespace course
