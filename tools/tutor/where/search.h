// Looks for the likeliest small edit that makes a wrong answer right.
#pragma once

#include <optional>

#include "tutor/where/mutant_runner.h"

namespace tutor::where {

// Above this size a failure comes of the size itself, which few edits can have to do with.
constexpr long long largest_small_input = 100;

struct Mending {
    Edit edit;           // the one to tell of
    std::string source;  // the file with all the changes made
    // How many there are, if the file then passes the whole check. Otherwise 0, and the edit is a
    // step forward: it makes the failing input right, and some others, and spoils none.
    int changes = 0;
    int visit = 1;  // the first to its statement at which the failing input cannot do without it
};

// If `most_work` is not 0, the failing input must take no more.
std::optional<Mending> search(MutantRunner& mutants, const checker::Trial& failing,
                              long long most_work);

}  // namespace tutor::where
