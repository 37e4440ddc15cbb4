// The course as CMake described it: its folders, steps and exercises.
#pragma once

#include <string>
#include <vector>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"

namespace project {

namespace fs = std::filesystem;
using base::Strings;

struct Exercise {
    std::string name;    // "shortest_path"
    std::string folder;  // "06_grids"
    int step = 0;        // 0 in a folder that has no number
    std::string group;   // "step6", or the name of such a folder: "practice"
    bool challenge = false;

    // Worth no points, and skipped while it is untouched.
    bool optional() const { return challenge || step == 0; }
    std::string test_name() const;  // "step6.shortest_path"
    fs::path step_file(const std::string& file) const;
    // The page of its step that has its hints, and that page's name on the site.
    fs::path lesson_file() const;
    std::string page_id(const fs::path& lesson) const;
    fs::path own_file() const { return step_file(name + ".cpp"); }
    // The learner's file: that one, unless the variable COURSE_ANSWERS names another folder.
    fs::path answer() const;
    fs::path reference() const;
    // The page that explains the reference, or else the reference itself.
    fs::path walkthrough() const;
    fs::path test_file() const { return step_file(name + "_test.cpp"); }
    // One of its checks, its drawn case or its known mistakes, which stand beside the reference.
    fs::path checks_file(const std::string& file) const;
};

// In course order.
const std::vector<Exercise>& exercises();

// README.md, and then any further pages, such as 1_grids.md.
std::vector<fs::path> lesson_files(const Exercise& exercise);

// By name, test name or file name. An unknown name is a UserError that offers the nearest.
const Exercise& find_exercise(const std::string& name);
// From "2", "02", "step2", "02_friend_network" or "practice": that step's first exercise. Any other
// word is a UserError.
const Exercise& find_step(const std::string& word);
// The same, but it gives Exercise::group, or nothing.
std::string find_group(const std::string& word);
// For messages: "1 to 6, and practice".
std::string step_names();

// The words of one line of the settings file that tools/cmake/settings.cmake writes.
Strings settings(const std::string& key);
std::string setting(const std::string& key);

fs::path source_folder();
fs::path build_folder();
// Where verdicts and the like are remembered: the build folder, but for some tests.
fs::path memory_folder();
// A path as the learner would type it from the top of the course.
std::string shown(const fs::path& path);

// Brings CMake targets up to date with tools/cmake/build.cmake, out of sight unless that fails.
void build(const Strings& targets);
bool is_up_to_date(const Strings& targets);
struct BuildFailure : base::UserError {
    using base::UserError::UserError;
};
// Where an executable target is once built.
fs::path program(const std::string& target);

}  // namespace project
