// What the name of a file or folder says about it.
#pragma once

#include <string>

#include "project/project.h"

namespace grade {

// In lower case, and without what a browser or platform adds to a copy: "Grid (1).H" is "grid.h".
std::string tidy_name(const std::string& file);

// The exercise that a file so named answers, or null.
const project::Exercise* exercise_named(const std::string& file);

bool is_source(const std::string& file);
// The length of its ending, such as ".zip" or ".tar.gz", if it is an archive; else 0.
std::size_t archive_ending(const std::string& file);

// Litter that an operating system or a tool leaves: never anybody's work.
bool is_litter(const std::string& name);
// A folder of a checkout that holds code other than the student's, such as our answers.
bool holds_no_answers(const std::string& folder);
// "steps", or a folder by which a student may sort their own answers, such as "02_friend_network".
bool is_course_folder(const std::string& folder);
// The files of this checkout that have that name, tidied.
std::vector<base::fs::path> course_files_called(const std::string& file);
// Whether a student's file lies where a copy of the course has this one.
bool is_at(const std::string& path, const base::fs::path& course_file);

}  // namespace grade
