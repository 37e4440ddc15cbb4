// Compiled once for each exercise, with EXERCISE as its name and its step's exercises.h in reach.
#include "runner/entry.h"

#include "exercises.h"

std::string runner::call_answer(std::string_view arguments, void (*around)(Invocation&)) {
    return call_with_literals(&::EXERCISE, arguments, around);
}
