// ./course grade: scores one student's answers, or a whole class.
#include <algorithm>
#include <iostream>
#include <optional>
#include <set>

#include "base/arguments.h"
#include "base/error.h"
#include "grade/class_reports.h"
#include "grade/names.h"
#include "grade/reports.h"

namespace grade {
namespace {

namespace fs = base::fs;
using Report = std::optional<std::string>;  // where to write one, if it is wanted

// Before grading, so that a slip costs neither a file nor the wait.
void check_report_path(const Report& report, bool (*is_earlier_report)(const std::string&)) {
    if (!report) return;
    const fs::path file = *report;
    if (!file.has_filename()) throw base::UserError("a report needs the name of a file");
    bool replaceable = !fs::exists(fs::symlink_status(file));
    if (fs::is_regular_file(fs::symlink_status(file)))
        replaceable = fs::is_empty(file) || is_earlier_report(base::read_file(file, 2000));
    if (!replaceable || is_source(*report)) {
        throw base::UserError("a report must not replace " + *report +
                              ". Name a new file, or an earlier report of the same kind.");
    }
    const base::Scratch can_write_there(fs::absolute(file).parent_path());
}

// What is there already is kept under another name, unless it is just as this program wrote it.
void write_report(const fs::path& file, const std::string& text) {
    const auto receipt = [](const std::string& contents) {
        return project::memory_folder() / "reports" / base::fingerprint(contents);
    };
    const std::string old = fs::exists(file) ? base::read_file(file) : "";
    if (!old.empty() && old != text && !fs::exists(receipt(old))) {
        const std::string kept = base::back_up(file, file.parent_path()).string();
        std::cerr << "note: " + one_line(file.string()) +
                         " may have been edited, so it is kept as " + one_line(kept) + '\n';
    }
    base::write_file(receipt(text), "");
    base::write_file(file, text);
}

Entries list_input(const std::string& input) {
    if (fs::is_directory(input)) return list_folder(input);
    if (!fs::is_regular_file(input))
        throw base::UserError(input + " is not a folder or an archive");
    constexpr std::size_t most_files = 500'000;
    try {
        return list_archive(input, most_files, 20'000'000'000);
    } catch (const base::UserError& error) {
        throw base::UserError(input + " is not a folder, and was not unpacked: " + error.what());
    }
}

// With no step named, all of them.
Exercises exercises_of(const base::Strings& steps) {
    base::Strings groups;
    for (const std::string& step : steps) groups.push_back(project::find_step(step).group);
    Exercises set;
    for (const project::Exercise& exercise : project::exercises()) {
        if (groups.empty() || std::count(groups.begin(), groups.end(), exercise.group) > 0)
            set.push_back(&exercise);
    }
    return set;
}

void refuse_same_file(const Report& one, const Report& other) {
    if (one && other &&
        fs::weakly_canonical(fs::absolute(*one)) == fs::weakly_canonical(fs::absolute(*other)))
        throw base::UserError("two reports both name " + *one);
}

// A name that a student chose, as the name of one file that no other student has.
std::string file_name_for(const Sheet& sheet, std::set<std::string>& taken) {
    std::string stem = base::shorten(one_line(sheet.student), 100) +
                       (sheet.id.empty() || base::contains(sheet.student, sheet.id)
                            ? ""
                            : '_' + base::shorten(one_line(sheet.id), 40));
    for (char& letter : stem) {
        if (base::is_one_of(letter, "/\\:*?\"<>|") ||
            (&letter == stem.data() && base::is_one_of(letter, ".- ")))
            letter = '_';
    }
    while (!taken.insert(base::lower(stem)).second) stem += '_';
    return stem + ".txt";
}

int grade_student(const std::string& input, const Exercises& set, const Report& junit,
                  const Report& gradescope) {
    check_report_path(junit, is_junit_report);
    check_report_path(gradescope, is_gradescope_report);
    refuse_same_file(junit, gradescope);
    const Entries files = list_input(input);
    const Crowd crowd = count_people(files);
    const std::string advice = " To give each student a score, add --class.";
    if (crowd.named > 1) {
        throw base::UserError(input + " looks like a class of " + std::to_string(crowd.named) +
                              '.' + advice);
    }

    const Sheet sheet = mark({{input, false, without_prefixes(files)}}, set, input)[0];
    std::cout << student_table(sheet) << std::flush;
    for (const Mark& each : sheet.marks) {
        if (each.outcome == Outcome::not_judged || each.outcome == Outcome::refused)
            std::cerr << each.exercise->name + ": " + one_line(each.explanation) + '\n';
    }
    for (const std::string& note : sheet.notes) std::cerr << "note: " + one_line(note) + '\n';
    if (crowd.folders > 1) {
        std::cerr << "note: this looks like a class, since " + std::to_string(crowd.folders) +
                         " folders or zips hold work. They were scored as one student." + advice +
                         '\n';
    }
    if (junit) write_report(*junit, junit_xml(sheet));
    if (gradescope) write_report(*gradescope, gradescope_json(sheet));
    return 0;
}

// The one that all the students came from.
Platform platform_of(const Roster& roster) {
    std::set<Platform> platforms;
    for (const Student& student : roster.students) {
        if (student.platform == Platform::canvas && base::starts_with(student.name, "anon_"))
            throw base::UserError(
                "--upload needs each student's number, and Canvas leaves it out of an anonymous "
                "export");
        platforms.insert(student.platform);
    }
    platforms.erase(Platform::none);
    if (platforms.size() != 1)
        throw base::UserError(
            "--upload needs an export from Canvas, or one from Moodle, whose file names hold each "
            "student's number");
    return *platforms.begin();
}

int grade_class(const std::string& input, const base::Strings& steps, const Report& csv,
                const Report& upload, const Report& feedback) {
    check_report_path(csv, is_class_csv);
    check_report_path(upload, is_upload_csv);
    refuse_same_file(csv, upload);
    if (feedback) const base::Scratch can_write_there(*feedback);
    const Exercises set = exercises_of(steps);
    const Roster roster = read_roster(list_input(input));
    const Platform platform = upload ? platform_of(roster) : Platform::none;
    const std::vector<Sheet> sheets = mark(roster.students, set, "");
    std::cout << class_table(sheets) << '\n' << class_summary(sheets) << std::flush;
    if (csv) write_report(*csv, class_csv(sheets));
    if (upload)
        write_report(
            *upload,
            upload_csv(sheets, platform,
                       "BFS" + (steps.empty() ? "" : " step " + base::join(steps, " and "))));
    std::set<std::string> names;
    for (const Sheet& sheet : sheets) {
        if (feedback)
            write_report(*feedback / fs::u8path(file_name_for(sheet, names)), feedback_text(sheet));
        if (upload && sheet.id.empty())
            std::cerr << "note: left out of the upload, for want of a number: " +
                             one_line(sheet.student) + '\n';
    }

    for (const std::string& stray : roster.strays)
        std::cerr << "note: ignored, as it belongs to no student: " + one_line(stray) + '\n';
    base::Strings to_look_at;
    for (const Sheet& sheet : sheets) {
        if (sheet.needs_a_look) to_look_at.push_back(one_line(sheet.student));
    }
    if (!to_look_at.empty())
        std::cerr << "note: read the notes on " + base::join(to_look_at, ", ") +
                         ". A mark may be too low.\n";
    return roster.strays.empty() && to_look_at.empty() ? 0 : 1;
}

int run(const base::Strings& words) {
    base::Arguments arguments(words);
    const bool whole_class = arguments.flag("--class");
    const Report csv = arguments.option("--csv");
    const Report upload = arguments.option("--upload");
    const Report feedback = arguments.option("--feedback");
    const base::Strings steps = arguments.options("--step");
    const Report junit = arguments.option("--junit");
    const Report gradescope = arguments.option("--gradescope");
    const base::Strings inputs = arguments.rest(1);
    if (inputs.empty())
        throw base::UserError("which folder? ./course grade DIR, or ./course grade EXPORT --class");
    if ((csv || upload || feedback) && !whole_class)
        throw base::UserError(std::string(csv      ? "--csv"
                                          : upload ? "--upload"
                                                   : "--feedback") +
                              " is for a class: add --class");
    if (whole_class && (junit || gradescope))
        throw base::UserError("--junit and --gradescope are for one student. A class has --csv.");
    return whole_class ? grade_class(inputs[0], steps, csv, upload, feedback)
                       : grade_student(inputs[0], exercises_of(steps), junit, gradescope);
}

}  // namespace
}  // namespace grade

int main(int argc, char** argv) {
    return base::run_main(argc, argv, grade::run);
}
