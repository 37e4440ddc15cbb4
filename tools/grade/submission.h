// Finds one student's answers among their files.
#pragma once

#include <string>
#include <vector>

#include "grade/entries.h"
#include "project/project.h"

namespace grade {

using Exercises = std::vector<const project::Exercise*>;

struct HandedIn {
    const project::Exercise* exercise;
    std::string path;   // among the student's files; empty if there is no answer to judge
    std::string doubt;  // then why, unless it is simply missing
    // Lines of their step's exercises.h that ours does not have.
    base::Strings added_to_header = {};
};

struct Submission {
    base::fs::path folder;          // holds the answers and what they include, and nothing else
    std::vector<HandedIn> answers;  // one for each exercise that was set
    base::Strings notes;            // on what was left out
    std::string ignored;            // a list of the source files among that
};

// Copies the answers into `folder`, from inside zips too. What is wrong with the student's files
// becomes a doubt or a note, and never an exception. A full disk is a MachineFault.
Submission collect(const Entries& files, const Exercises& set, const base::fs::path& folder);

}  // namespace grade
