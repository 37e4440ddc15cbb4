// A step of a recording in words, for the table and the page.
#pragma once

#include <string>

#include "tutor/recording.h"

namespace tutor {

enum class Tense { present, past };
// What the names in `span` held after a step: "next is 2", "dist[next] is -1".
base::Strings operands_in(const Code& code, const Step& state, Span span, Tense tense);

// What happened: "dist[2] = 1", or "false: dist[next] is -1".
std::string narrate(const Code& code, const Recording& recording, std::size_t step);

}  // namespace tutor
