// Looks for the likeliest small edit that makes a wrong answer right.
#pragma once

#include <optional>

#include "tutor/where/mutant_runner.h"

namespace tutor::where {

// Above this size a failure comes of the size itself, which few edits can have to do with.
constexpr long long largest_small_input = 100;

struct Mending {
    Repair repair;
    // How many changes make the answer right on all `inputs` that were tried. If that is 0, the
    // repair is one edit and only a step forward: it mends the failing input, and breaks none.
    std::size_t changes = 0;
    std::size_t inputs = 0;
    bool mends_most = false;  // of the inputs that failed, and it is a common slip
    checker::Trial still_wrong;
};

// `edits` come likeliest first. If `most_work` is not 0, the failing input must take no more.
std::optional<Mending> search(MutantRunner& mutants, const Code& code, const Edits& edits,
                              const checker::Trial& failing, long long most_work,
                              bool likeliest_only);

// The first visit to `statement`, from 1, at which the failing input cannot do without the repair.
int first_harm(MutantRunner& mutants, const Repair& repair, const checker::Trial& failing,
               std::size_t statement);

}  // namespace tutor::where
