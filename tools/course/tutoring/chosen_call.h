// What run, trace and debug share: which file to call, on which input, and what came of it.
#pragma once

#include <optional>
#include <string>

#include "base/arguments.h"
#include "course/progress.h"
#include "judge/attempt.h"

namespace course {

struct ChosenCall {
    judge::Answer answer;
    checker::Inputs calls;  // the last is the one to show; an answer may need earlier ones to fail
    std::string origin;     // a sentence on where it came from, unless the learner gave it
    std::optional<Standing> standing;  // unless the learner gave it

    const checker::Input& input() const { return calls.back(); }
    bool is_the_failing_one() const { return standing && !standing->verdict.call.empty(); }
};

// Takes [NAME [INPUT]] and [--file F], which must be all that is left of the arguments.
ChosenCall choose_call(base::Arguments& arguments);

// "level_order({{1}, {}}, 0)", cut short after `width` bytes.
std::string call_text(const ChosenCall& chosen, std::size_t width);

// What became of a call, in a sentence or two. `crash` is a further one, or empty.
std::string ending_text(const ChosenCall& chosen, const checker::Trial& trial,
                        const std::string& crash);

// Gives the exit status.
int report_compile_errors(const judge::Answer& answer, const base::Strings& errors);

void print_prose(const std::string& text);

}  // namespace course
