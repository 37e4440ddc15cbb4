// Where the learner stands. It is worked out from their files each time and never stored.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "judge/verdict.h"

namespace course {

struct Standing {
    const project::Exercise* exercise;
    std::filesystem::path file;
    judge::Verdict verdict;

    bool solved() const { return verdict.state == judge::State::solved; }
    // An untouched challenge counts neither way.
    bool skipped() const {
        return exercise->challenge && verdict.state == judge::State::not_started;
    }
};
using Progress = std::vector<Standing>;

// Judges some exercises, two or more at a time.
Progress judge_each(Progress standings, const std::function<void(Standing&)>& judge_one);
Progress learners_progress();
// The learner's own file. Leaves the failing input where NAME_debug looks for it.
Standing learners_standing(const project::Exercise& exercise);

// The first unsolved core exercise, else the first challenge under way, else null.
const Standing* next_to_do(const Progress& progress);
// The exercise that `words` names, or else the one that the learner is on.
const project::Exercise& named_or_current(const base::Strings& words);

}  // namespace course
