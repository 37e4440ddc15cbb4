// Plain words for the errors that these exercises invite, as GCC, Clang and MSVC word them.
#pragma once

#include <string>

#include "judge/compiler_source.h"
#include "project/project.h"

namespace judge {

struct CompileError {
    std::string message;  // from the word "error" on
    std::string details;  // what follows it in the log, up to the next error
    int line = 0;         // the learner's; 0 if the log names none
    bool in_library = false;
};

// Whether `text` holds any of `signs`, which have | between them.
bool has_sign(const std::string& text, const char* signs);

// The first thing that a message has in quotes after `mark`.
std::string quoted_in(const std::string& message, const char* mark = "");
// The line of the first place, or of the last above line `before`, where `name` follows a type.
int declaration_of(const Source& source, const std::string& name, int before = 0);

// The text is empty for an error of no known kind.
Advice advise(const project::Exercise& exercise, const Source& source, const CompileError& error);

// A part of that.
std::string advise_on_names(const Source& source, const CompileError& error);

// For a function that is called, and that the linker cannot find.
Advice advise_on_undefined(const Source& source, const std::string& name);

}  // namespace judge
