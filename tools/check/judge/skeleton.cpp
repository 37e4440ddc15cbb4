#include "judge/skeleton.h"

#include <algorithm>

#include "base/error.h"

namespace judge {
namespace {

using base::Strings;

struct Reference {
    Strings before;
    Strings after;
};

Reference around_the_answer(const project::Exercise& exercise) {
    const Strings lines = base::lines_of(base::read_file(exercise.reference()));
    const auto begins = std::find(lines.begin(), lines.end(), "    // ANSWER BEGINS");
    const auto ends = std::find(begins, lines.end(), "    // ANSWER ENDS");
    if (ends == lines.end()) {
        throw base::UserError(project::shown(exercise.reference()) +
                              " has lost its ANSWER BEGINS or ANSWER ENDS line");
    }
    return {Strings(lines.begin(), begins), Strings(ends + 1, lines.end())};
}

Strings parameter_names(const std::string& declaration) {
    Strings names;
    int open_angles = 0;
    for (std::size_t i = declaration.find('('); i < declaration.size(); ++i) {
        const char symbol = declaration[i];
        open_angles += symbol == '<' ? 1 : symbol == '>' ? -1 : 0;
        if (open_angles > 0 || (symbol != ',' && symbol != ')')) continue;
        const std::size_t start = declaration.rfind(' ', i) + 1;
        names.push_back(declaration.substr(start, i - start));
    }
    return names;
}

}  // namespace

std::string signature(const project::Exercise& exercise) {
    const std::string text = base::read_file(exercise.reference());
    const std::size_t name = text.find(' ' + exercise.name + '(');
    const std::size_t from = text.rfind("\n\n", name) + 2;
    return text.substr(from, text.find(") {", name) + 1 - from);
}

std::string skeleton(const project::Exercise& exercise) {
    return base::read_file(exercise.skeleton_file());
}

std::string first_skeleton(const project::Exercise& exercise) {
    auto [lines, after] = around_the_answer(exercise);
    const auto is_standard = [](const std::string& line) {
        return base::starts_with(line, "#include <");
    };
    const auto first = std::find_if(lines.begin(), lines.end(), is_standard);
    const auto last = std::find_if_not(first, lines.end(), is_standard);
    const std::string include = "#include <stdexcept>";
    lines.insert(std::lower_bound(first, last, include), include);

    lines.push_back(
        "    // Replace the lines below with your answer. (void) only silences a warning.");
    lines.push_back("    // Then run: ./course check " + exercise.name);
    for (const std::string& name : parameter_names(signature(exercise))) {
        lines.push_back("    (void)" + name + ';');
    }
    lines.push_back("    throw std::logic_error(\"not started\");");
    lines.insert(lines.end(), after.begin(), after.end());
    return base::join(lines, "\n") + '\n';
}

bool is_untouched(const project::Exercise& exercise, const std::string& source) {
    return std::filesystem::exists(exercise.skeleton_file()) &&
           base::lines_of(base::without_mark(source)) == base::lines_of(skeleton(exercise));
}

}  // namespace judge
