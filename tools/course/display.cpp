#include "course/display.h"

#include <iostream>

#include "base/terminal.h"
#include "course/diagnosis.h"
#include "judge/describe.h"

namespace course {
namespace {

using base::Colour;
using judge::State;

std::string painted(const Standing& standing, const std::string& text) {
    const State state = standing.verdict.state;
    return base::paint(state == State::solved        ? Colour::green
                       : state == State::not_started ? Colour::yellow
                                                     : Colour::red,
                       text);
}

// The site's page if it has been built, because plain Markdown lays the hints open.
std::string lesson_of(const project::Exercise& exercise, const std::filesystem::path& file) {
    const auto page = project::build_folder() / "docs/html" / (exercise.page_id(file) + ".html");
    return project::shown(std::filesystem::exists(page) ? page : file);
}

// So that the command can be pasted into a shell, whatever the file is called.
std::string as_shell_word(const std::string& word) {
    const bool plain = word.find_first_not_of(
                           "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./") ==
                       std::string::npos;
    return plain ? word : '\'' + base::replace_all(word, "'", "'\\''") + '\'';
}

base::Strings advice(const Standing& standing) {
    const project::Exercise& exercise = *standing.exercise;
    const std::string hint = "Stuck? " + command_for("hint", standing);
    switch (standing.verdict.state) {
        case State::solved:
            return {standing.verdict.guards_off.empty()
                        ? "It passed every check, with all the guards on."
                        : "It passed every check. These guards are off here: " +
                              base::join(standing.verdict.guards_off, ", ") + '.',
                    "Compare it with ours: " + project::shown(exercise.walkthrough())};
        case State::not_started:
            if (!standing.verdict.explanation.empty()) return {hint};
            return {std::string(exercise.challenge    ? "This challenge is optional.\n"
                                : exercise.optional() ? "This problem is optional.\n"
                                                      : "") +
                        "The lesson is " + lesson_of(exercise, exercise.lesson_file()),
                    "Write your answer in place of the line that throws \"not started\".", hint};
        case State::not_yet:
            if (standing.verdict.call.empty()) return {};
            return {"Watch it happen: " + command_for("trace", standing), hint};
        default:
            return {};
    }
}

std::string as_text(const base::Strings& lines) {
    return lines.empty() ? "" : base::join(lines, "\n") + '\n';
}

base::Strings failure_lines(const Standing& standing) {
    return judge::describe_failure(standing.verdict, *standing.exercise,
                                   project::shown(standing.file));
}

std::string opening_text(const Standing& standing) {
    const std::string heading =
        standing.exercise->test_name() + ": " + judge::name_of(standing.verdict.state);
    const std::string file = project::shown(standing.file);
    const bool fit_on_a_line = heading.size() + 4 + file.size() <= 80;
    const std::string failure = as_text(failure_lines(standing));
    return painted(standing, heading) + (fit_on_a_line ? "    " : "\n") + file + '\n' +
           (failure.empty() ? "" : '\n' + failure);
}

std::string closing_text(const Standing& standing) {
    std::string text = as_text(judge::describe_diagnosis(
        standing.verdict, project::shown(standing.file), failure_lines(standing).size()));
    if (base::contains(text, "mistakes.html") &&
        !std::filesystem::exists(project::source_folder() / "build/docs/html/mistakes.html")) {
        text += "(./course docs builds that page.)\n";
    }
    const std::string next = as_text(advice(standing));
    return text + (next.empty() ? "" : '\n' + next);
}

}  // namespace

std::string verdict_text(const Standing& standing) {
    return opening_text(standing) + closing_text(standing);
}

Standing print_verdict(Standing standing) {
    std::cout << opening_text(standing) << std::flush;
    diagnose(standing);
    std::cout << closing_text(standing);
    return standing;
}

std::string command_for(const std::string& verb, const Standing& standing) {
    std::string command = "./course " + verb + ' ' + standing.exercise->name;
    if (standing.file == standing.exercise->answer()) return command;
    return command + " --file " + as_shell_word(base::printable(standing.file.string()));
}

std::string list_text(const Progress& progress) {
    std::string text;
    for (const Standing& each : progress) {
        text += "  " + base::pad(each.exercise->test_name(), 30) +
                painted(each, judge::name_of(each.verdict.state)) +
                (each.exercise->challenge    ? " (optional challenge)\n"
                 : each.exercise->optional() ? " (optional)\n"
                                             : "\n");
    }
    return text;
}

std::string progress_text(const Progress& progress) {
    std::string bar;
    // Core exercises, challenges, and the problems of a folder with no number.
    int total[3] = {};
    int solved[3] = {};
    int step = progress.front().exercise->step;
    for (const Standing& each : progress) {
        const int kind = each.exercise->challenge ? 1 : each.exercise->optional() ? 2 : 0;
        ++total[kind];
        solved[kind] += each.solved() ? 1 : 0;
        if (kind != 0) continue;
        if (each.exercise->step != step) bar += ' ';
        step = each.exercise->step;
        bar += each.solved() ? base::paint(Colour::green, "#") : ".";
    }
    const char* nouns[] = {" solved", " challenges", " practice problems"};
    base::Strings counts;
    for (int kind = 0; kind < 3; ++kind) {
        if (total[kind] > 0 && (solved[kind] > 0 || counts.empty()))
            counts.push_back(std::to_string(solved[kind]) + " of " + std::to_string(total[kind]) +
                             nouns[kind]);
    }
    if (counts.size() > 1) counts.back().insert(0, "and ");
    return "Progress: " + (bar.empty() ? "" : '[' + bar + "] ") + base::join(counts, ", ") + '\n';
}

std::string next_text(const Progress& progress) {
    if (const Standing* next = next_to_do(progress)) {
        return "Next: read " + lesson_of(*next->exercise, next->exercise->lesson_file()) +
               "\n      then " +
               (next->verdict.state == State::not_started ? "open " : "go back to ") +
               base::paint(Colour::bold, project::shown(next->file)) + '\n';
    }
    std::string text =
        "You have finished the course.\nTry your code on a maze with ./course maze, then ./course "
        "race.\n";
    for (const bool challenge : {false, true}) {
        for (const Standing& each : progress) {
            if (!each.skipped() || each.exercise->challenge != challenge) continue;
            text += challenge
                        ? "For a challenge, open " + project::shown(each.file) + '\n'
                        : "To solve new problems alone, read " +
                              lesson_of(*each.exercise, each.exercise->step_file("README.md")) +
                              '\n';
            break;
        }
    }
    return text;
}

}  // namespace course
