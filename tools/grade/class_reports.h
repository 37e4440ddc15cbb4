// A class's marks, for the terminal and for a spreadsheet. There is at least one sheet.
#pragma once

#include <string>
#include <vector>

#include "grade/marks.h"

namespace grade {

// A row for each student, and the key to its columns.
std::string class_table(const std::vector<Sheet>& sheets);
// The mean, and the exercises and known mistakes that cost the class most.
std::string class_summary(const std::vector<Sheet>& sheets);

std::string class_csv(const std::vector<Sheet>& sheets);
bool is_class_csv(const std::string& start);

// What Canvas's gradebook, or Moodle's grading worksheet, imports. `title` names Canvas's column.
std::string upload_csv(const std::vector<Sheet>& sheets, Platform platform,
                       const std::string& title);
bool is_upload_csv(const std::string& start);

}  // namespace grade
