// Reads the report that a sanitizer or the standard library prints as an answer crashes.
#pragma once

#include <string>

namespace runner {

enum class Crash {
    unknown,
    bad_index,
    freed_memory,
    empty_container,
    overflow,
    no_return,
    no_stack,
    division_by_zero,
    unset_value,
    absurd_size,
    wild_address,
    null_pointer,
};

Crash kind_of_crash(const std::string& report);
// A sentence, or nothing if the kind is unknown.
std::string in_words(Crash crash);

// The innermost line of the answer in a stack trace, or 0.
int line_of_crash(const std::string& report);

// What the answer itself printed, without any such report at its end.
std::string own_output(const std::string& printed);

}  // namespace runner
