// The first wrong moment of a replay, for a fault that no small edit takes out.
#pragma once

#include "checker/subject.h"
#include "judge/verdict.h"
#include "tutor/scene.h"
#include "tutor/where/search_code.h"

namespace tutor::where {

struct Recorded {
    const SearchCode& code;
    const Recording& recording;

    const Statement& statement(std::size_t step) const {
        return code.statement(recording.steps[step].statement);
    }
    // With the line of that step.
    judge::Finding at(std::size_t step, const std::string& story) const {
        return {recording.steps[step].line, "", story, static_cast<int>(step), "", "", {}, 0};
    }
};

// Of an exercise, so that it is known what is right.
struct Run : Recorded {
    const Scene& scene;
    const checker::Checks& checks;
    const checker::Trial& trial;
};

using Moment = std::optional<judge::Finding>;

// A rule of shortest paths that the search breaks. No right answer breaks one.
Moment broken_rule(const Run& run);

// A value that was never set, or that an earlier call left.
Moment stale_value(const Run& run, bool follows_other_calls);

// The loop that the run never leaves.
Moment endless_loop(const Recorded& run);

// The variable whose value the run ends by returning, or none.
std::size_t returned_variable(const Run& run);

// The write that gave the wrong result its value.
Moment wrong_write(const Run& run);

// What a step had to work with and what it did, as far as they bear on these tokens.
std::string story_of(const Recorded& run, std::size_t step, Span blamed);

}  // namespace tutor::where
