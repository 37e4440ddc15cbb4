#include "course/progress.h"

#include <atomic>

#include "base/error.h"
#include "base/parallel.h"
#include "base/terminal.h"

namespace course {

Progress judge_each(Progress standings, const std::function<void(Standing&)>& judge_one) {
    const base::Waiting waiting("Checking answers");
    std::atomic<std::size_t> next{0};
    base::in_parallel(base::sensible_jobs(), [&](int /*worker*/) {
        for (std::size_t i = next++; i < standings.size(); i = next++) judge_one(standings[i]);
    });
    return standings;
}

Standing learners_standing(const project::Exercise& exercise) {
    Standing standing{&exercise, exercise.answer(), judge::check(exercise)};
    const auto failing = project::build_folder() / "failing" / (exercise.name + ".txt");
    std::error_code ignored;
    if (standing.verdict.failing_calls.empty()) {
        std::filesystem::remove(failing, ignored);
    } else {
        base::write_file(failing, standing.verdict.failing_calls);
    }
    return standing;
}

Progress learners_progress() {
    Progress progress;
    for (const project::Exercise& exercise : project::exercises())
        progress.push_back({&exercise, {}, {}});
    return judge_each(progress, [](Standing& each) { each = learners_standing(*each.exercise); });
}

const Standing* next_to_do(const Progress& progress) {
    for (const bool challenge : {false, true}) {
        for (const Standing& each : progress) {
            if (each.exercise->challenge == challenge && !each.solved() && !each.skipped())
                return &each;
        }
    }
    return nullptr;
}

const project::Exercise& named_or_current(const base::Strings& words) {
    if (!words.empty()) return project::find_exercise(words[0]);
    const Progress progress = learners_progress();
    if (const Standing* next = next_to_do(progress)) return *next->exercise;
    for (const Standing& each : progress) {
        if (each.skipped()) return *each.exercise;
    }
    throw base::UserError("every exercise is solved, so name the one that you mean");
}

}  // namespace course
