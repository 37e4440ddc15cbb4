// Turns one answer into a program.
#pragma once

#include <string>

#include "judge/answer.h"
#include "judge/toolchain.h"

namespace judge {

struct CompileOptions {
    Strings flags;           // after the usual ones
    Strings main_libraries;  // in place of the runner
};

struct Compiled {
    fs::path program;  // empty if it did not build
    Strings report;    // then why, and otherwise the first warning, if any
    std::string log;   // all that the compiler said
    Strings flags;     // of the answer's own, with any that it turned out to need
    Strings included;  // see Verdict::included
};

// Works in `folder`, where the text is called answer.cpp. The exercise's NAME_entry and the runner
// must have been built. A failure that the reference has too is a MachineFault.
Compiled compile(const Answer& answer, Build build, const fs::path& folder,
                 const CompileOptions& options = {});

fs::path program_in(const fs::path& folder);

}  // namespace judge
