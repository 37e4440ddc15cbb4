#pragma once

#include <string>

#include "checker/evidence.h"

namespace checker {

// The file that an answer came from, to quote a line of.
struct SourceFile {
    std::string name;
    Strings lines;
};

// The failing input, drawn, and what the answer made of it.
Strings describe_failure(const Subject& subject, const Failure& failure, const Autopsy& autopsy,
                         const SourceFile& source);

// The causes, and where to read about them.
Strings describe_causes(const Suspects& causes);

}  // namespace checker
