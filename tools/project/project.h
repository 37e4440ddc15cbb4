// The course as CMake described it: its folders, steps and exercises.
#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "base/text.h"

namespace project {

namespace fs = std::filesystem;
using base::Strings;

struct Exercise {
    std::string name;    // "shortest_path"
    std::string folder;  // "06_grids"
    int step = 0;
    bool challenge = false;

    std::string test_name() const;  // "step6.shortest_path"
    fs::path step_file(const std::string& file) const;
    // The learner's file. The variable COURSE_ANSWERS can name another folder to look in.
    fs::path answer() const;
    fs::path reference() const;
};

// In course order.
const std::vector<Exercise>& exercises();

// By name, test name or file name. An unknown name is a UserError that offers the nearest.
const Exercise& find_exercise(const std::string& name);
// From "2", "02", "step2" or "02_friend_network"; 0 if the word names no step.
int find_step(const std::string& word);

// The words of one line of the settings file that tools/cmake/settings.cmake writes.
Strings settings(const std::string& key);
std::string setting(const std::string& key);

fs::path source_folder();
fs::path build_folder();
// A path as the learner would type it from the top of the course.
std::string shown(const fs::path& path);

// Brings CMake targets up to date, out of sight unless that fails. `outputs` are files that they
// make; left out, the targets are programs.
void build(const Strings& targets, Strings outputs = {});
// Where an executable target is once built.
fs::path program(const std::string& target);

}  // namespace project
