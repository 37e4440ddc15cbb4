// A replayed call, and the two ways to show it.
#pragma once

#include <string>
#include <vector>

#include "course/tutoring/chosen_call.h"
#include "tutor/roles.h"

namespace course {

struct Trace {
    // A line that the verdict holds to be at fault.
    struct Lead {
        int line = 0;
        std::size_t step = 0;
        std::string story;
    };

    const ChosenCall& chosen;
    const tutor::Code& code;
    std::string file;
    checker::Trial trial;
    tutor::Board board;
    tutor::Recording recording;
    tutor::Roles roles;
    base::Strings remarks;
    std::string ending;
    std::vector<Lead> leads;

    // What happened in a step. The last tells how the call ended.
    std::string note(std::size_t step) const;
};

base::Strings trace_table(const Trace& trace);
std::string trace_page(const Trace& trace);

// Every page has this in it, so that one can be told from a file of the learner's.
inline constexpr const char* page_signature = "<body class=\"replay\">";

}  // namespace course
