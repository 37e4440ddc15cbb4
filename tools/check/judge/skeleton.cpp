#include "judge/skeleton.h"

#include <algorithm>

#include "judge/compiler_source.h"

namespace judge {
namespace {

using base::Strings;

Function function_in(const Source& reference, const project::Exercise& exercise) {
    if (const Function* function = reference.function(exercise.name)) return *function;
    throw base::UserError(project::shown(exercise.reference()) + " does not define " +
                          exercise.name);
}

std::string head_of(const Function& function, const Source& source) {
    const std::string lines = base::join(
        {source.lines.begin() + function.first_line - 1, source.lines.begin() + function.last_line},
        "\n");
    return lines.substr(0, lines.substr(0, lines.find('{')).rfind(')') + 1);
}

}  // namespace

std::string signature(const project::Exercise& exercise) {
    const Source reference(base::read_file(exercise.reference()));
    return head_of(function_in(reference, exercise), reference);
}

std::string skeleton(const project::Exercise& exercise) {
    const Source reference(base::read_file(exercise.reference()));
    const Function function = function_in(reference, exercise);
    // The opening comment and the includes.
    Strings lines(reference.lines.begin(), reference.lines.begin() + reference.words[0].line - 1);
    while (!lines.empty() && !base::starts_with(lines.back(), "#")) lines.pop_back();
    const auto is_standard = [](const std::string& line) {
        return base::starts_with(line, "#include <");
    };
    const auto first = std::find_if(lines.begin(), lines.end(), is_standard);
    const std::string include = "#include <stdexcept>";
    lines.insert(
        std::lower_bound(first, std::find_if_not(first, lines.end(), is_standard), include),
        include);
    std::string text = base::join(lines, "\n") + "\n\n" + head_of(function, reference) + " {\n" +
                       "    // Replace the lines below with your answer. (void) only silences a " +
                       "warning.\n    // Then run: ./course check " + exercise.name + '\n';
    for (const Strings& words : function.parameters) text += "    (void)" + words.back() + ";\n";
    return text + "    throw std::logic_error(\"not started\");\n}\n";
}

bool is_untouched(const project::Exercise& exercise, const std::string& source) {
    return base::contains(source, "not started") &&
           base::lines_of(base::without_mark(source)) == base::lines_of(skeleton(exercise));
}

}  // namespace judge
