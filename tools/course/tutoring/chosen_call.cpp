#include "course/tutoring/chosen_call.h"

#include <algorithm>
#include <iostream>

#include "base/os.h"

#include "kinds/grids.h"

namespace course {
namespace {

namespace fs = std::filesystem;

bool is_file(const std::string& name) {
    std::error_code too_long;
    return fs::is_regular_file(name, too_long);
}

base::Strings rows_in(const fs::path& file) {
    if (fs::file_size(file) > 10'000'000)
        throw base::UserError(file.string() + " is larger than 10 MB");
    base::Strings rows = base::lines_of(base::without_mark(base::read_file(file)));
    while (!rows.empty() && rows.back().empty()) rows.pop_back();
    return rows;
}

base::Strings rows_of_any_maze(const std::string& file) {
    project::build({"course_explore"});
    const base::Scratch scratch(project::build_folder());
    const base::Finished read = base::run(base::Command(
        {project::program("course_explore").string(), "rows", file, (scratch / "rows").string()}));
    const std::string said(base::trim(read.output));
    if (read.status != 0) {
        const std::string hint =
            base::contains(said, "--from")
                ? "\nOnly ./course maze has those options. Here, the file must mark both ends."
                : "";
        throw base::UserError(file + said.substr(std::min(said.find(": "), said.size())) + hint);
    }
    std::cout << said << '\n';
    return rows_in(scratch / "rows");
}

// A call as a verdict shows it, or as code: the function's name and brackets may be left out.
std::string_view arguments_in(std::string_view call, const std::string& name) {
    for (const std::string& opening : {std::string(), std::string("The call:"), name}) {
        if (base::starts_with(call, opening)) call = base::trim(call.substr(opening.size()));
    }
    if (base::ends_with(call, ";")) call.remove_suffix(1);
    const bool has_brackets = base::starts_with(call, "(") && base::ends_with(call, ")");
    return has_brackets ? call.substr(1, call.size() - 2) : call;
}

// For a grid, a file may stand for the first argument: `maze.txt`, or `maze.txt, 2`.
checker::Input given_input(const project::Exercise& exercise, const std::string& text) {
    const checker::Input usual = judge::drawn_case(exercise);
    const checker::Kind& kind = *usual.kind;
    const checker::Legend* legend = checker::legend_of(kind);
    const std::string file = is_file(text) ? text : text.substr(0, text.find(','));
    if (!legend || !is_file(file)) {
        if (legend && text.find_first_of("{[") == std::string::npos) {
            throw base::UserError("there is no file " + base::shorten(file, 200) +
                                  ". A grid can also be typed: " + usual.text());
        }
        return kind.parse(arguments_in(text, exercise.name));
    }
    const base::Strings rows = rows_in(file);
    const bool is_plain = base::join(rows, "").find_first_not_of("#.SE") == std::string::npos;
    // Other formats hold only walls and two ends, so they will not do where a cell can be more.
    const bool is_maze = legend->has_ends && legend->letters == ".#" && !legend->budget_noun;
    const bool is_table = legend->greatest == 1;
    if (file != text || !(is_table || (is_maze && !is_plain)))
        return kind.parse(checker::literals(rows) + text.substr(file.size()));
    checker::Grid maze(rows_of_any_maze(file));
    checker::require(maze.target != -1, "a maze's S and E are different cells");
    for (int& cell : maze.cells) cell = is_table ? legend->from_maze(cell) : cell;
    return kind.parse(with_grid(usual, maze).text());
}

}  // namespace

ChosenCall choose_call(base::Arguments& arguments) {
    const std::optional<std::string> other_file = arguments.option("--file");
    base::Strings words = arguments.rest(100);
    const project::Exercise& exercise = named_or_current(words);
    if (!words.empty()) words.erase(words.begin());
    if (words.size() > 1) {
        throw base::UserError("INPUT must be one word, so put it in single quotes: ./course run " +
                              exercise.name + " '" +
                              base::shorten(judge::drawn_case(exercise).text(), 200) + "'");
    }
    ChosenCall chosen = {
        {exercise, other_file ? fs::path(*other_file) : exercise.answer()}, {}, "", {}};
    if (!words.empty()) {
        chosen.calls = {given_input(exercise, words[0])};
        return chosen;
    }
    chosen.standing = other_file
                          ? Standing{&exercise, *other_file, judge::check(exercise, *other_file)}
                          : learners_standing(exercise);
    const judge::Verdict& verdict = chosen.standing->verdict;
    for (const std::string& call : base::lines_of(verdict.failing_calls())) {
        if (!call.empty())
            chosen.calls.push_back(checker::checks_of(exercise.name).kind->parse(call));
    }
    if (chosen.calls.empty()) {
        chosen.calls = {judge::drawn_case(exercise)};
        chosen.origin = fs::exists(exercise.checks_file("case.txt"))
                            ? "There is no failing input, so this is the one that the lesson draws."
                            : "There is no failing input, so this is a small one.";
        return chosen;
    }
    chosen.calls.back().work_per_unit = verdict.work_per_unit;
    chosen.origin = "This is the input that fails";
    if (chosen.calls.size() > 1) {
        chosen.origin +=
            " after " + base::count_of(verdict.earlier_calls.size(), "other call") + ", made first";
    }
    chosen.origin += verdict.needs_fill
                         ? " when unset memory holds the wrong thing. It may not fail here."
                         : ".";
    return chosen;
}

std::string call_text(const ChosenCall& chosen, std::size_t width) {
    return chosen.answer.exercise.name + '(' + base::shorten(chosen.input().text(), width) + ')';
}

int report_compile_errors(const judge::Answer& answer, const base::Strings& errors) {
    std::cout << base::printable(project::shown(answer.file)) << " does not compile.\n\n"
              << base::join(errors, "\n") << '\n';
    return 1;
}

std::string ending_text(const ChosenCall& chosen, const checker::Trial& trial,
                        const std::string& crash) {
    const std::string right =
        checker::checks_of(chosen.answer.exercise.name).lead_for(trial.right) + ' ' +
        base::shorten(trial.right_text, 2000) + '.';
    if (!trial.returned()) {
        return "Your function " +
               runner::what_happened(trial.outcome, trial.input.kind->visible_size(trial.input) <=
                                                        checker::largest_tiny_input) +
               ". " + (crash.empty() ? "" : crash + ' ') + right;
    }
    const std::string got =
        "You returned " + base::shorten(base::printable(trial.outcome.text), 2000);
    if (trial.passed && trial.outcome.text == trial.right_text) return got + ", which is right.";
    if (trial.passed)
        return got + ", which is right. So is " + base::shorten(trial.right_text, 2000) + '.';
    if (trial.asked_too_much()) {
        return got + ", after " + base::count_of(trial.outcome.usage.questions, "call") +
               " to neighbors. The limit here is " + base::with_commas(trial.input.most_questions) +
               ". " + right;
    }
    return got + ". " + right + (trial.fault.empty() ? "" : ' ' + trial.fault);
}

void print_prose(const std::string& text) {
    for (const std::string& line : base::wrap(base::trim(text), 80)) std::cout << line << '\n';
}

}  // namespace course
