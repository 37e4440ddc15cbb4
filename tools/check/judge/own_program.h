// A file of the learner's own, which answers no exercise. It is compiled as an answer is, with a
// few lines after it that let the runner call it.
#pragma once

#include <optional>

#include "judge/answer.h"

namespace judge {

// The function that is to be called: `wanted`, or else main(), or else the one that nothing in the
// file calls. If that leaves none or several, a UserError lists them.
Answer own_program(const fs::path& file, const std::optional<std::string>& wanted);

// The text that the compiler gets.
std::string with_entry(const Answer& answer);

// Throws a UserError that names the type, if the log shows one that has no literal.
void refuse_unknown_types(const Answer& answer, const std::string& log);

}  // namespace judge
