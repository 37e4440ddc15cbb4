#pragma once

#include <string>

#include "project/project.h"

namespace judge {

namespace fs = std::filesystem;

// The text of an answer, taken once so that a save during the check cannot confuse it.
struct Answer {
    Answer(const project::Exercise& exercise, const fs::path& file)
        : Answer(exercise, file, base::read_file(file)) {}
    Answer(const project::Exercise& exercise, fs::path file, std::string_view source)
        : exercise(exercise), file(std::move(file)), source(base::without_mark(source)) {}

    Answer with_source(std::string text) const {
        Answer other = *this;
        other.source = std::move(text);
        return other;
    }

    // False if it includes a header of the learner's own, which can change while this text does
    // not.
    bool stands_alone() const;
    // False if all that it declares plainly has a value. That only saves building it a second time.
    bool may_leave_memory_unset() const;

    const project::Exercise& exercise;
    fs::path file;
    std::string source;

    // For a program of the learner's own, whose exercise has no name: see own_program.h.
    std::string entry;  // "main", "Solution::solve"
    base::Strings flags;
    bool has_all_headers = false;
};

}  // namespace judge
