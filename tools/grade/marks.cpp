#include "grade/marks.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <iostream>
#include <mutex>

#include "base/error.h"
#include "base/os.h"
#include "base/parallel.h"
#include "base/terminal.h"
#include "catalogue/catalogue.h"
#include "judge/check.h"
#include "judge/describe.h"

namespace grade {
namespace {

namespace fs = base::fs;

Mark without_verdict(const project::Exercise& exercise, Outcome outcome, const std::string& why) {
    const bool missing = outcome == Outcome::missing;
    return {&exercise, outcome, missing ? judge::State::not_started : judge::State::not_yet,
            base::printable(why), ""};
}

// A file that the answer includes and the student did not hand in, or else empty.
std::string borrowed_by(const judge::Verdict& verdict, const fs::path& folder) {
    const std::string own = (fs::canonical(folder) / "").string();
    for (const std::string& file : verdict.included) {
        if (!base::starts_with(file, own) && fs::path(file).filename() != "exercises.h")
            return project::shown(file);
    }
    return "";
}

// Why an answer that compiles for the student may not compile here.
std::string on_their_header(const HandedIn& answer) {
    const std::string ours = "It was compiled with the course's own exercises.h";
    if (answer.added_to_header.empty()) return ours + ", so nothing added to that file counts.";
    return ours + ", which lacks these lines of the one handed in. Move them to " +
           answer.exercise->name + ".cpp:\n    " +
           base::printable(base::shorten(base::join(answer.added_to_header, "\n    "), 600));
}

Mark mark_answer(const HandedIn& answer, const fs::path& folder, const fs::path& shown_in) {
    const project::Exercise& exercise = *answer.exercise;
    if (!answer.doubt.empty())
        return without_verdict(exercise, Outcome::not_judged, "Not judged: " + answer.doubt);
    if (answer.path.empty()) {
        return without_verdict(exercise, Outcome::missing,
                               "There is no file called " + exercise.name + ".cpp.");
    }
    try {
        const judge::Verdict verdict = judge::check(exercise, folder / answer.path, 1);
        const std::string borrowed = borrowed_by(verdict, folder);
        if (!borrowed.empty()) {
            return without_verdict(
                exercise, Outcome::refused,
                "It includes " + borrowed + ", which is not the student's own file.");
        }
        const std::string shown = project::shown(shown_in / answer.path);
        std::string text =
            base::replace_all(base::join(judge::describe(verdict, exercise, shown), "\n"),
                              project::shown(folder / answer.path), shown);
        if (verdict.state == judge::State::does_not_compile)
            text += "\n\n" + on_their_header(answer);
        return {&exercise, Outcome::judged, verdict.state, text,
                verdict.mistake.empty() ? "" : catalogue::find(verdict.mistake).title};
    } catch (const base::UserError& error) {
        // If our own answer cannot be judged either, this throws, and nobody gets a false 0.
        judge::build_test_program(exercise);
        judge::check_afresh({exercise, exercise.reference()}, 1);
        return without_verdict(exercise, Outcome::not_judged,
                               std::string("Not judged: ") + error.what());
    }
}

// Tells the student, and the teacher, where a point may have been lost to a file's name or place.
void add_doubts(const Submission& submission, Sheet& sheet) {
    for (std::size_t i = 0; i < sheet.marks.size(); ++i) {
        Mark& mark = sheet.marks[i];
        if (mark.outcome == Outcome::not_judged) sheet.needs_a_look = true;
        if (mark.state == judge::State::not_started && !mark.skipped() &&
            !submission.ignored.empty()) {
            mark.explanation += (mark.explanation.empty() ? "" : "\n") +
                                ("An answer must be called " + mark.exercise->name +
                                 ".cpp. These files were ignored: ") +
                                base::printable(submission.ignored);
            sheet.needs_a_look = true;
        }
        const base::Strings& added = submission.answers[i].added_to_header;
        if (mark.state == judge::State::does_not_compile && !added.empty()) {
            sheet.notes.push_back(mark.exercise->name +
                                  " was judged without what they added to exercises.h: " +
                                  base::shorten(base::join(added, " "), 200));
            sheet.needs_a_look = true;
        }
    }
}

void drop_unused_practice(std::vector<Sheet>& sheets) {
    for (std::size_t i = sheets[0].marks.size(); i-- > 0;) {
        const auto is_unused = [&](const Sheet& sheet) {
            return sheet.marks[i].exercise->step == 0 && sheet.marks[i].skipped();
        };
        if (!std::all_of(sheets.begin(), sheets.end(), is_unused)) continue;
        for (Sheet& sheet : sheets) sheet.marks.erase(sheet.marks.begin() + static_cast<long>(i));
    }
}

// A line on standard error as each student of a class is finished.
class Progress {
public:
    Progress(const std::vector<Student>& students, std::size_t exercises)
        : students_(students), left_(students.size(), exercises) {}

    void marked_one_of(std::size_t student) {
        const std::lock_guard<std::mutex> lock(mutex_);
        if (--left_[student] > 0 || students_.size() == 1) return;
        const std::string line = "Marked " + std::to_string(++finished_) + " of " +
                                 std::to_string(students_.size()) + ": " +
                                 one_line(students_[student].name);
        // On a terminal it covers the line that counts the seconds.
        std::cerr << (base::is_terminal(base::Stream::error) ? '\r' + base::pad(line, 32) : line) +
                         '\n';
    }

private:
    const std::vector<Student>& students_;
    std::vector<std::size_t> left_;  // of each student's exercises
    std::size_t finished_ = 0;
    std::mutex mutex_;
};

}  // namespace

std::string one_line(const std::string& text) {
    return base::replace_all(base::printable(text), "\n", " ");
}

std::string Mark::word() const {
    if (outcome == Outcome::missing) return "missing";
    if (outcome == Outcome::not_judged) return "not judged";
    return outcome == Outcome::refused ? "refused" : judge::name_of(state);
}

bool Mark::skipped() const {
    return points_possible() == 0 && state == judge::State::not_started;
}

int Mark::points_possible() const {
    return exercise->optional() ? 0 : 1;
}

int Sheet::points_earned() const {
    int points = 0;
    for (const Mark& mark : marks) points += mark.points_earned();
    return points;
}

int Sheet::points_possible() const {
    int points = 0;
    for (const Mark& mark : marks) points += mark.points_possible();
    return points;
}

std::vector<Sheet> mark(const std::vector<Student>& students, const Exercises& set,
                        const fs::path& shown_in) {
    const base::Waiting waiting("Checking answers");
    const std::size_t exercises = set.size();
    // Outside the course, and each under a random name, so that no relative #include leads to
    // anybody else's files.
    std::deque<base::Scratch> folders;
    std::vector<Submission> submissions;
    std::vector<Sheet> sheets;
    for (const Student& student : students) {
        submissions.push_back(collect(student.files, set, folders.emplace_back() / "files"));
        sheets.push_back(
            {student.name, std::vector<Mark>(exercises), submissions.back().notes, student.id});
        if (student.late) sheets.back().notes.insert(sheets.back().notes.begin(), "late");
    }

    Progress progress(students, exercises);
    const std::size_t jobs = students.size() * exercises;
    std::atomic<std::size_t> next{0};
    base::in_parallel(base::sensible_jobs(), [&](int /*worker*/) {
        for (std::size_t job = next++; job < jobs; job = next++) {
            const Submission& submission = submissions[job / exercises];
            try {
                sheets[job / exercises].marks[job % exercises] =
                    mark_answer(submission.answers[job % exercises], submission.folder, shown_in);
            } catch (...) {
                next = jobs;  // The other workers need not go through the class first.
                throw;
            }
            progress.marked_one_of(job / exercises);
        }
    });
    for (std::size_t i = 0; i < sheets.size(); ++i) add_doubts(submissions[i], sheets[i]);
    if (set.size() == project::exercises().size()) drop_unused_practice(sheets);
    return sheets;
}

}  // namespace grade
