// Weighs the evidence for the line that is to blame: an edit that mends the answer, where the work
// goes, or the one place at which a suspected mistake shows.
#pragma once

#include "judge/verdict.h"
#include "tutor/where/search.h"

namespace tutor::where {

struct Finding {
    enum class Evidence { none, edit, work, sign };

    Strings causes;  // those that the code bears out
    Evidence evidence = Evidence::none;
    std::size_t token = none;
    int visit = 1;  // to the statement that holds it, at which things first go wrong

    Edit edit;        // for Evidence::edit
    Mending mending;  // and how much it mends

    MutantRunner::Cost cost;  // for Evidence::work: that of the line, or of the loop that it heads
    long long all_work = 0;
};

Finding locate(const judge::Answer& answer, const Analysis& analysis,
               const judge::Verdict& verdict);

}  // namespace tutor::where
