// Where a mistake shows in the code, for faults of the plan that no small edit mends.
#pragma once

#include "tutor/where/search_code.h"

namespace tutor::where {

// True if the mistake needs something that this code lacks, as stack_for_queue needs a stack.
bool rules_out(const SearchCode& code, const std::string& cause);

// The token at which the mistake would arise, or none if no one place stands out.
std::size_t sign_of(const SearchCode& code, const std::string& cause);

struct Lead {
    Strings causes;
    std::size_t token = none;
};
// The one guess that shows in the code; or else a fault that its plan gives away, if the result was
// wrong on a small input where a search was needed; or else the guesses as they are.
Lead follow_signs(const SearchCode& code, const Strings& guesses, bool search_is_wrong);

}  // namespace tutor::where
