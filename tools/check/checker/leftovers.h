// Faults that depend on what was in memory before the call, and not on its input.
#pragma once

#include <optional>

#include "checker/large_inputs.h"
#include "checker/shrink.h"

namespace checker {

// Small inputs again, with fresh stack and heap memory holding zeros, ones and other values.
std::optional<Failure> first_failure_in_other_memory(const Subject& subject);
// Whether some of those values make the answer right on this input, and others wrong.
bool depends_on_memory(const Subject& subject, const Input& input);

// The random inputs, then the same cells after many calls, and then other memory.
std::optional<Failure> first_random_failure(const Subject& subject);

}  // namespace checker
