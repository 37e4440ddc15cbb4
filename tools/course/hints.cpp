#include "course/hints.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "base/arguments.h"
#include "base/error.h"
#include "base/terminal.h"
#include "course/commands.h"
#include "course/progress.h"

namespace course {
namespace {

constexpr std::size_t hints_per_exercise = 3;

std::filesystem::path hints_shown_file(const project::Exercise& exercise) {
    return project::build_folder() / "hints" / exercise.name;
}

// The folded blocks after the lesson's <!-- hints: NAME --> line, as plain text.
Strings hints_in_lesson(const project::Exercise& exercise) {
    const Strings lines = base::lines_of(base::read_file(exercise.step_file("README.md")));
    Strings hints;
    bool in_code = false;
    std::string paragraph;
    for (auto line = std::find(lines.begin(), lines.end(), "<!-- hints: " + exercise.name + " -->");
         line != lines.end(); ++line) {
        if (*line == "</details>" && hints.size() == hints_per_exercise) return hints;
        if (base::starts_with(*line, "<summary>")) {
            const std::string title = line->substr(9, line->find("</summary>") - 9);
            hints.push_back(base::paint(base::Colour::bold, exercise.name + ". " + title) + '\n');
        } else if (base::starts_with(*line, "```")) {
            in_code = !in_code;
        } else if (in_code) {
            hints.back() += "    " + *line + '\n';
        } else if (line->empty() && !hints.empty()) {
            if (!paragraph.empty())
                hints.back() += base::join(base::wrap(base::trim(paragraph), 80), "\n") + '\n';
            hints.back() += '\n';
            paragraph.clear();
        } else if (!base::starts_with(*line, "<")) {
            paragraph += base::replace_all(*line, "`", "") + ' ';
        }
    }
    throw base::UserError(project::shown(exercise.step_file("README.md")) +
                          " has lost the hints for " + exercise.name);
}

}  // namespace

std::string next_hint(const project::Exercise& exercise) {
    const std::filesystem::path file = hints_shown_file(exercise);
    const std::size_t shown =
        std::filesystem::exists(file)
            ? std::strtoul(base::read_file(file).c_str(), nullptr, 10) % hints_per_exercise
            : 0;
    const std::string text(base::trim(hints_in_lesson(exercise)[shown]));
    base::write_file(file, std::to_string(shown + 1));
    if (shown + 1 < hints_per_exercise) return text + "\n\nAsk again for the next hint.\n";
    return text +
           "\n\nThat was the last hint.\nThe whole answer is explained in docs/walkthroughs/" +
           exercise.name + ".md\n";
}

void forget_hints(const project::Exercise& exercise) {
    std::error_code ignored;
    std::filesystem::remove(hints_shown_file(exercise), ignored);
}

int hint(const Strings& words) {
    std::cout << next_hint(named_or_current(base::Arguments(words).rest(1)));
    return 0;
}

}  // namespace course
