// Whose file is whose, in a platform's export or a folder of folders.
#pragma once

#include <string>
#include <vector>

#include "grade/entries.h"
#include "project/project.h"

namespace grade {

enum class Platform { none, canvas, moodle };

struct Student {
    std::string name;
    bool late = false;
    Entries files;     // under the names that the student gave them
    std::string id{};  // the platform's number, or its code for someone anonymous
    Platform platform = Platform::none;
};

struct Roster {
    std::vector<Student> students;  // by name
    base::Strings strays;           // source files and links that belong to nobody
};

// A UserError if it holds no student, or is one student's work.
Roster read_roster(Entries entries);

// How many people's work there seems to be in what was given as one student's.
struct Crowd {
    std::size_t named = 0;    // by a platform, so beyond doubt
    std::size_t folders = 0;  // folders or zips side by side, which one student might also make
};
Crowd count_people(const Entries& entries);

// One student's files with any platform's prefix taken off.
Entries without_prefixes(Entries entries);

}  // namespace grade
