#include "course/tutoring/chosen_call.h"

#include <algorithm>
#include <iostream>

#include "base/os.h"
#include "checker/checker.h"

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

checker::Input from_any_maze(const checker::Rules& rules, const std::string& file) {
    project::build({"maze_rows"});
    const base::Scratch scratch(project::build_folder());
    const base::Finished read = base::run(
        base::Command({project::program("maze_rows").string(), file, (scratch / "rows").string()}));
    const std::string said(base::trim(read.output));
    if (read.status != 0) {
        const std::string hint =
            base::contains(said, "--from")
                ? "\nOnly ./course maze has those options. Here, the file must mark both ends."
                : "";
        throw base::UserError(file + said.substr(std::min(said.find(": "), said.size())) + hint);
    }
    std::cout << said << '\n';
    const base::Strings rows = rows_in(scratch / "rows");
    checker::require_grid(rows, "#.SE");
    const std::string cells = base::join(rows, "");
    checker::require(base::contains(cells, "E"), "a maze's S and E are different cells");
    return checker::parse_call(rules, rules.shape->arguments(checker::maze(rows)));
}

// A file stands for the first argument: `maze.txt`, or `maze.txt, 2`.
checker::Input given_input(const project::Exercise& exercise, const std::string& text) {
    const checker::Rules rules = checker::rules();
    const checker::Input usual = drawn_case(exercise);
    const bool takes_grid = !usual.text.empty() && rules.shape->noun() != "word list";
    const std::string file = is_file(text) ? text : text.substr(0, text.find(','));
    if (!takes_grid || !is_file(file)) {
        if (takes_grid && !base::contains(text, "{")) {
            throw base::UserError("there is no file " + base::shorten(file, 200) +
                                  ". A grid can also be typed: " + exercise.drawn_case());
        }
        return checker::parse_call(rules, text);
    }
    const base::Strings rows = rows_in(file);
    const auto is_plain = [](const std::string& cells) {
        return cells.find_first_not_of("#.SE") == cells.npos;
    };
    const std::string arguments = rules.shape->arguments(usual);
    const bool takes_rows = base::starts_with(arguments, "{\"");
    // Other formats hold only walls and two ends, so they will not do where a cell can be more.
    const bool is_maze = is_plain(base::join(usual.text, "")) && usual.graph.empty() &&
                         base::ends_with(arguments, "}") &&
                         (!takes_rows || base::contains(arguments, "S"));
    if (is_maze && file == text && !(takes_rows && is_plain(base::join(rows, ""))))
        return from_any_maze(rules, file);
    return checker::parse_call(rules, checker::literals(rows) + text.substr(file.size()));
}

}  // namespace

checker::Input drawn_case(const project::Exercise& exercise) {
    return checker::parse_call(checker::rules(), exercise.drawn_case());
}

ChosenCall choose_call(const project::Exercise& exercise, base::Arguments& arguments) {
    const std::optional<std::string> other_file = arguments.option("--file");
    const base::Strings words = arguments.rest(100);
    if (words.size() > 1) {
        throw base::UserError("INPUT must be one word, so put it in single quotes: ./course run " +
                              exercise.name + " '" + base::shorten(exercise.drawn_case(), 200) +
                              "'");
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
        if (!call.empty()) chosen.calls.push_back(checker::parse_call(checker::rules(), call));
    }
    if (chosen.calls.empty()) {
        chosen.calls = {drawn_case(exercise)};
        chosen.origin = "There is no failing input, so this is the one that the lesson draws.";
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

std::string call_text(const checker::Input& input, std::size_t width) {
    const checker::Rules rules = checker::rules();
    return rules.name + '(' + base::shorten(rules.shape->arguments(input), width) + ')';
}

std::string ending_text(const checker::Trial& trial, const std::string& crash) {
    const std::string right =
        checker::rules().lead_for(trial.right) + ' ' + base::shorten(trial.right.text, 2000) + '.';
    if (!trial.returned()) {
        return "Your function " + runner::what_happened(trial.outcome) + ". " +
               (crash.empty() ? "" : crash + ' ') + right;
    }
    const std::string got =
        "You returned " + base::shorten(base::printable(trial.outcome.text), 2000);
    if (trial.passed && trial.outcome.text == trial.right.text) return got + ", which is right.";
    if (trial.passed)
        return got + ", which is right. So is " + base::shorten(trial.right.text, 2000) + '.';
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
