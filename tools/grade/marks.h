// Judges students' answers, and says what each is worth.
#pragma once

#include <string>
#include <vector>

#include "grade/roster.h"
#include "grade/submission.h"
#include "judge/verdict.h"

namespace grade {

// A name or a note that a student chose, made fit for a row of a table.
std::string one_line(const std::string& text);

enum class Outcome {
    judged,
    missing,
    not_judged,  // the teacher must look
    refused,     // it includes a file that is not the student's
};

struct Mark {
    const project::Exercise* exercise = nullptr;
    Outcome outcome = Outcome::missing;
    judge::State state = judge::State::not_started;
    std::string explanation;  // the verdict, or why there is none
    std::string cause;        // the title of the known mistake that is likely, if there is one

    // "solved", "missing", "not judged" and so on.
    std::string word() const;
    bool solved() const { return state == judge::State::solved; }
    // An optional exercise that is untouched counts neither way.
    bool skipped() const;
    // An optional exercise is reported, and is worth nothing.
    int points_possible() const;
    int points_earned() const { return solved() ? points_possible() : 0; }
};

struct Sheet {
    std::string student;
    std::vector<Mark> marks;  // in course order, and for the same exercises on every sheet
    base::Strings notes;
    std::string id;             // the platform's
    bool needs_a_look = false;  // a mark may be lower than the student's work deserves

    int points_earned() const;
    int points_possible() const;
};

// A sheet for each student, of the exercises that were set. Verdicts call a file by its path below
// `shown_in`. Practice problems that nobody has started are left out. A UserError if this machine
// cannot judge at all.
std::vector<Sheet> mark(const std::vector<Student>& students, const Exercises& set,
                        const base::fs::path& shown_in);

}  // namespace grade
