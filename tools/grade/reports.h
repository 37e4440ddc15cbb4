// One student's marks, for the terminal and in the formats that other systems read.
#pragma once

#include <string>

#include "grade/marks.h"

namespace grade {

std::string student_table(const Sheet& sheet);
std::string feedback_text(const Sheet& sheet);
std::string junit_xml(const Sheet& sheet);
std::string gradescope_json(const Sheet& sheet);

// Whether a file that begins so was written by one of those.
bool is_junit_report(const std::string& start);
bool is_gradescope_report(const std::string& start);

}  // namespace grade
