#include "course/hints.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "base/arguments.h"
#include "base/error.h"
#include "base/terminal.h"
#include "catalogue/catalogue.h"
#include "course/commands.h"
#include "course/diagnosis.h"
#include "course/display.h"
#include "read/markdown.h"

namespace course {
namespace {

constexpr std::size_t hints_per_ladder = 3;

struct Hint {
    std::string title;
    Strings paragraphs;

    void say(const std::string& prose) {
        paragraphs.push_back(base::join(base::wrap(prose, 80), "\n"));
    }
    void list(const Strings& code) {
        paragraphs.push_back("    " + base::printable(base::join(code, "\n    ")));
    }
};
using Hints = std::vector<Hint>;

std::filesystem::path hints_shown_file(const project::Exercise& exercise, const char* ladder) {
    return notes_folder(exercise) / ladder;
}

// The folded blocks after the lesson's <!-- hints: NAME --> line.
Hints hints_in_lesson(const project::Exercise& exercise) {
    using Kind = readers::Block::Kind;
    Hints hints;
    bool found = false;
    for (const readers::Block& block :
         readers::parse_markdown(base::read_file(exercise.lesson_file()))) {
        const std::string first = block.lines.empty() ? "" : block.lines[0];
        found = found || (block.kind == Kind::comment && first == "hints: " + exercise.name);
        if (!found) continue;
        if (first == "</details>" && hints.size() == hints_per_ladder) return hints;
        if (base::starts_with(first, "<summary>"))
            hints.push_back({first.substr(9, first.find("</summary>") - 9), {}});
        if (hints.empty()) continue;
        if (block.kind == Kind::code) hints.back().list(block.lines);
        const std::string prose(base::trim(base::join(block.lines, " ")));
        if (block.kind == Kind::prose && !prose.empty())
            hints.back().say(readers::plain_text(prose));
    }
    throw base::UserError(project::shown(exercise.lesson_file()) + " has lost the hints for " +
                          exercise.name);
}

// Only what the verdict has shown. Without an edit, the lesson's hints come after these.
Hints hints_about_code(const Standing& standing) {
    const judge::Finding& finding = standing.verdict.finding;
    const std::string& id = finding.mistake.empty() ? standing.verdict.mistake : finding.mistake;
    Hints hints;
    if (finding.line > 0) {
        Hint& hint = hints.emplace_back(Hint{"a question", {}});
        hint.say("Look at " + project::shown(standing.file) + ':' + std::to_string(finding.line));
        hint.list({std::to_string(finding.line) + " | " +
                   base::shorten(std::string(base::trim(finding.code)), 70)});
        hint.say(base::printable(
            finding.mistake.empty()
                ? finding.story + " What should have happened at that moment? Watch it: " +
                      command_for("trace", standing)
                : base::replace_all(catalogue::find(id).ask, "{}", finding.subject)));
    }
    if (!id.empty()) {
        const catalogue::Mistake& mistake = catalogue::find(id);
        hints.push_back({"the idea", {}});
        hints.back().say(readers::plain_text(mistake.title + ". " + mistake.why +
                                             (finding.edit.empty() ? ' ' + mistake.fix : "")));
    }
    if (finding.edit.empty()) {
        const Hints lesson = hints_in_lesson(*standing.exercise);
        for (const Hint& hint : lesson)
            hints.push_back({"from the lesson, " + hint.title.substr(hint.title.find(": ") + 2),
                             hint.paragraphs});
        hints[hints.size() - lesson.size()].paragraphs.insert(
            hints[hints.size() - lesson.size()].paragraphs.begin(),
            "No small change was found that makes your code right, so here is the lesson's plan.");
    } else {
        hints.push_back({"the change", {}});
        hints.back().say(
            finding.changes > 0
                ? "Take out what is marked - and put in what is marked +. Then check again."
                : "This is a step forward, though more is wrong. Make it, and check again.");
        hints.back().list(finding.edit);
    }
    for (std::size_t i = 0; i < hints.size(); ++i)
        hints[i].title.insert(0, "Hint " + std::to_string(i + 1) + ": ");
    return hints;
}

// The next hint for this fault, and then `after_last` or an offer of more.
std::string climb(const project::Exercise& exercise, const char* ladder, const std::string& fault,
                  const Hints& hints, const std::string& after_last) {
    const std::filesystem::path file = hints_shown_file(exercise, ladder);
    const base::Record before(std::filesystem::exists(file) ? base::read_file(file) : "");
    const std::size_t index =
        before.first("fault") == fault
            ? std::strtoul(before.first("shown").c_str(), nullptr, 10) % hints.size()
            : 0;
    base::Record now;
    now.add("fault", fault);
    now.add("shown", std::to_string(index + 1));
    base::write_file(file, now.text());
    return base::paint(base::Colour::bold, exercise.name + ". " + hints[index].title) + "\n\n" +
           base::join(hints[index].paragraphs, "\n\n") + "\n\n" +
           (index + 1 < hints.size() ? "Ask again for the next hint.\n"
                                     : "That was the last hint.\n" + after_last + '\n');
}

std::string next_lesson_hint(const project::Exercise& exercise) {
    return climb(exercise, "lesson_hints", "none", hints_in_lesson(exercise),
                 "The whole answer is in " + project::shown(exercise.walkthrough()));
}

}  // namespace

std::string next_hint(Standing& standing) {
    const project::Exercise& exercise = *standing.exercise;
    const judge::Verdict& verdict = standing.verdict;
    if (verdict.state == judge::State::not_started || standing.solved())
        return next_lesson_hint(exercise);
    const std::string lesson =
        "For the lesson's hints: ./course hint " + exercise.name + " --lesson";
    if (verdict.call.empty())
        return "Deal with that first. The hints are about code that runs.\n" + lesson + '\n';
    diagnose(standing);
    // Not by the line's number, which moves when a line is added above it.
    const std::string fault =
        verdict.mistake + verdict.finding.mistake +
        (verdict.finding.line == 0 ? verdict.call : std::string(base::trim(verdict.finding.code)));
    return climb(exercise, "code_hints", base::fingerprint(fault), hints_about_code(standing),
                 lesson);
}

void forget_hints(const project::Exercise& exercise) {
    std::error_code ignored;
    for (const char* ladder : {"lesson_hints", "code_hints"})
        std::filesystem::remove(hints_shown_file(exercise, ladder), ignored);
}

int hint(const Strings& words) {
    base::Arguments arguments(words);
    const bool from_lesson = arguments.flag("--lesson");
    const auto file = arguments.option("--file");
    const Strings names = arguments.rest(1);
    if (file && names.empty())
        throw base::UserError(
            "--file needs the name of the exercise that it answers: ./course hint NAME --file F");
    const project::Exercise& exercise = named_or_current(names);
    note_work_on(exercise);
    if (from_lesson) {
        std::cout << next_lesson_hint(exercise);
        return 0;
    }
    Standing standing = file ? Standing{&exercise, *file, judge::check(exercise, *file)}
                             : learners_standing(exercise);
    const bool cannot_run = !standing.solved() &&
                            standing.verdict.state != judge::State::not_started &&
                            standing.verdict.call.empty();
    if (cannot_run) std::cout << verdict_text(standing) << '\n';
    std::cout << next_hint(standing);
    return 0;
}

}  // namespace course
