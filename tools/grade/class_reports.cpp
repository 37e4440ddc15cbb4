#include "grade/class_reports.h"

#include <algorithm>
#include <map>
#include <set>

namespace grade {
namespace {

using base::Strings;

// Without the byte-order mark, Excel takes UTF-8 for the local code page.
const std::string csv_opening = "\xEF\xBB\xBFstudent,score,";

const std::string canvas_opening = "Student,ID,Section,";
const std::string moodle_opening = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)";

std::string all_notes(const Sheet& sheet) {
    Strings notes = sheet.notes;
    for (const Mark& mark : sheet.marks) {
        const std::string& name = mark.exercise->name;
        const auto is_its_reason = [&](const std::string& note) {
            return base::ends_with(mark.explanation, one_line(note));
        };
        if (mark.state == judge::State::does_not_compile) {
            notes.push_back(name + " does not compile");
        } else if ((mark.outcome == Outcome::not_judged || mark.outcome == Outcome::refused) &&
                   std::none_of(sheet.notes.begin(), sheet.notes.end(), is_its_reason)) {
            notes.push_back(name + ": " + mark.explanation);
        }
    }
    return one_line(base::join(notes, "; "));
}

std::string csv_text(std::string text) {
    // A spreadsheet would run it as a formula.
    const std::string_view start = base::trim(text).substr(0, 1);
    if (start.find_first_of("=+-@") == 0) text.insert(0, "'");
    // Some spreadsheets split at semicolons.
    if (text.find_first_of(",;\"") == std::string::npos) return text;
    return '"' + base::replace_all(text, "\"", "\"\"") + '"';
}

// Numbers only where they add up to the score.
std::string csv_cell(const Mark& mark) {
    if (mark.skipped()) return "";
    if (mark.outcome == Outcome::not_judged || mark.points_possible() == 0) return mark.word();
    return std::to_string(mark.points_earned());
}

std::string symbol_for(const Mark& mark) {
    if (mark.outcome == Outcome::not_judged) return "?";
    if (mark.state == judge::State::not_started) return ".";
    return mark.solved() ? "+" : "x";
}

// Counts characters and not bytes. An accent may be a character of its own, as macOS writes names.
std::size_t columns_of(const std::string& text) {
    return std::count_if(text.begin(), text.end(),
                         [](char byte) { return (byte & 0xC0) != 0x80 && byte != '\xCC'; });
}

std::string right_aligned(const std::string& text, std::size_t width) {
    return std::string(width - std::min(width, text.size()), ' ') + text;
}

// The five largest counts under a heading, or nothing.
std::string commonest(const std::string& heading, std::vector<std::pair<std::string, int>> counts) {
    std::stable_sort(counts.begin(), counts.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    std::string text;
    for (std::size_t i = 0; i < counts.size() && i < 5 && counts[i].second > 0; ++i)
        text += right_aligned(std::to_string(counts[i].second), 5) + "  " + counts[i].first + '\n';
    return text.empty() ? "" : '\n' + heading + '\n' + text;
}

}  // namespace

std::string class_table(const std::vector<Sheet>& sheets) {
    std::size_t width = 7;
    for (const Sheet& sheet : sheets) width = std::max(width, columns_of(one_line(sheet.student)));
    std::string table = base::pad("student", width) + "  score ";
    std::string key;
    for (std::size_t i = 0; i < sheets[0].marks.size(); ++i) {
        const Mark& mark = sheets[0].marks[i];
        const std::string number = right_aligned(std::to_string(i + 1), 3);
        const std::string entry =
            number + ' ' + mark.exercise->name + (mark.points_possible() == 0 ? "*" : "");
        table += number;
        key += i % 3 == 2 || i + 1 == sheets[0].marks.size() ? entry + '\n' : base::pad(entry, 26);
    }
    table += "  notes\n";
    for (const Sheet& sheet : sheets) {
        const std::string name = one_line(sheet.student);
        table += name + std::string(width - columns_of(name), ' ') +
                 right_aligned(std::to_string(sheet.points_earned()), 7) + ' ';
        for (const Mark& mark : sheet.marks) table += "  " + symbol_for(mark);
        const std::string notes = all_notes(sheet);
        table += (notes.empty() ? "" : "  " + notes) + '\n';
    }
    return table + "\n  + solved   x wrong   . not started   ? not judged   * worth no points\n" +
           key;
}

std::string class_summary(const std::vector<Sheet>& sheets) {
    std::vector<std::pair<std::string, int>> unsolved;
    for (std::size_t i = 0; i < sheets[0].marks.size(); ++i) {
        int wrong = 0;
        int not_started = 0;
        for (const Sheet& sheet : sheets) {
            const Mark& mark = sheet.marks[i];
            if (mark.solved() || mark.skipped() || mark.outcome == Outcome::not_judged) continue;
            ++(mark.state == judge::State::not_started ? not_started : wrong);
        }
        unsolved.emplace_back(base::pad(sheets[0].marks[i].exercise->name, 24) +
                                  std::to_string(wrong) + " wrong, " + std::to_string(not_started) +
                                  " not started",
                              wrong + not_started);
    }
    std::map<std::string, int> causes;
    std::size_t points = 0;
    for (const Sheet& sheet : sheets) {
        points += sheet.points_earned();
        std::set<std::string> theirs;
        for (const Mark& mark : sheet.marks) {
            if (!mark.cause.empty()) theirs.insert(mark.cause);
            if (mark.state == judge::State::does_not_compile)
                theirs.insert("A file does not compile");
        }
        for (const std::string& cause : theirs) ++causes[cause];
    }
    const std::size_t tenths = (10 * points + sheets.size() / 2) / sheets.size();
    return base::count_of(static_cast<long long>(sheets.size()), "student") + ". Mean score " +
           std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + " of " +
           std::to_string(sheets[0].points_possible()) + ".\n" +
           commonest("Exercises that most students did not solve:", unsolved) +
           commonest("Mistakes that most students made:", {causes.begin(), causes.end()});
}

std::string class_csv(const std::vector<Sheet>& sheets) {
    std::string csv = csv_opening;
    for (const Mark& mark : sheets[0].marks) csv += mark.exercise->name + ',';
    csv += "notes,missing,id\r\n";
    for (const Sheet& sheet : sheets) {
        csv += csv_text(one_line(sheet.student)) + ',' + std::to_string(sheet.points_earned());
        for (const Mark& mark : sheet.marks) csv += ',' + csv_cell(mark);
        Strings missing;
        for (const Mark& mark : sheet.marks) {
            if (mark.state == judge::State::not_started && !mark.skipped())
                missing.push_back(mark.exercise->name);
        }
        csv += ',' + csv_text(all_notes(sheet)) + ',' + base::join(missing, " ") + ',' +
               csv_text(one_line(sheet.id)) + "\r\n";
    }
    return csv;
}

bool is_class_csv(const std::string& start) {
    return base::starts_with(start, csv_opening) && base::contains(start, ",notes");
}

std::string upload_csv(const std::vector<Sheet>& sheets, Platform platform,
                       const std::string& title) {
    const std::string possible = std::to_string(sheets[0].points_possible());
    std::string csv =
        platform == Platform::canvas
            ? canvas_opening + csv_text(title) + "\r\nPoints Possible,,," + possible + "\r\n"
            : moodle_opening + "\r\n";
    for (const Sheet& sheet : sheets) {
        const std::string name = csv_text(one_line(sheet.student));
        const std::string id = csv_text(one_line(sheet.id));
        // A mark that the teacher has yet to decide is left empty, so that no false 0 is sent.
        const bool is_open =
            std::any_of(sheet.marks.begin(), sheet.marks.end(), [](const Mark& mark) {
                return mark.outcome == Outcome::not_judged && mark.points_possible() > 0;
            });
        const std::string score = is_open ? "" : std::to_string(sheet.points_earned());
        if (sheet.id.empty()) continue;
        csv += (platform == Platform::canvas
                    ? base::join({name, id, "", score}, ",")
                    : base::join({"Participant " + id, name, score, possible, "-"}, ",")) +
               "\r\n";
    }
    return csv;
}

bool is_upload_csv(const std::string& start) {
    return base::starts_with(start, canvas_opening + "BFS") ||
           base::starts_with(start, moodle_opening);
}

}  // namespace grade
