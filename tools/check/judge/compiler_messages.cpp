#include "judge/compiler_messages.h"

#include <algorithm>
#include <cstdlib>

#include "judge/compiler_advice.h"
#include "judge/compiler_signature.h"
#include "judge/skeleton.h"

namespace judge {
namespace {

using base::contains;
using base::Strings;

// The line of the answer that a message is about, or 0. MSVC writes answer.cpp(12).
int answer_line(const std::string& message) {
    const std::size_t at = message.find("answer.cpp");
    if (at == std::string::npos || at + 11 > message.size()) return 0;
    return std::atoi(message.c_str() + at + 11);
}

bool is_error(const std::string& line) {
    return has_sign(line, ": error: |: error C|: fatal error");
}

Strings indented(const std::string& text) {
    Strings lines = base::wrap(base::shorten(base::printable(text), 360), 76);
    for (std::string& line : lines) line.insert(0, "    ");
    return lines;
}

void add_paragraph(Strings& lines, const std::string& text) {
    if (!lines.empty()) lines.emplace_back();
    for (const std::string& line : base::wrap(base::printable(base::shorten(text, 600)), 80))
        lines.push_back(line);
}

void add_indented(Strings& lines, const std::string& heading, const Strings& text) {
    add_paragraph(lines, heading);
    lines.insert(lines.end(), text.begin(), text.end());
}

std::string numbered_line(const Source& source, int number) {
    return "    " + std::to_string(number) + " | " +
           base::shorten(base::printable(base::trim(source.lines[number - 1])), 100);
}

// The learner's line and the plain words. The compiler's own come after them.
Strings placed(const Answer& answer, const Source& source, const Advice& advice) {
    Strings lines = {"The file has an error."};
    if (advice.line >= 1 && advice.line <= static_cast<int>(source.lines.size())) {
        lines = {"The first error is at " + project::shown(answer.file) + ':' +
                     std::to_string(advice.line),
                 "", numbered_line(source, advice.line)};
    }
    if (!advice.text.empty()) add_paragraph(lines, advice.text);
    return lines;
}

Strings changed_signature(const Answer& answer, const Source& source) {
    const Advice macro = advise_on_macros(answer.exercise, source);
    if (!macro.text.empty()) return placed(answer, source, macro);

    Strings lines;
    if (const Function* theirs = meant_for(answer.exercise, source)) {
        lines = {"The signature has changed, at " + project::shown(answer.file) + ':' +
                     std::to_string(theirs->line),
                 ""};
        for (int line = theirs->line; line <= std::min(theirs->last_line, theirs->line + 3); ++line)
            lines.push_back(numbered_line(source, line));
    } else {
        add_paragraph(lines, "The file does not define " + answer.exercise.name +
                                 ". The checker calls that function, and never a main().");
    }
    const Strings differences = signature_differences(answer.exercise, source);
    if (!differences.empty()) add_paragraph(lines, base::join(differences, " "));
    Strings ours = base::lines_of(signature(answer.exercise));
    for (std::string& line : ours) line.insert(0, "    ");
    add_indented(lines,
                 "It must be as exercises.h declares it, outside any class or namespace:", ours);
    return lines;
}

// The message is empty if the log has no error.
CompileError first_error(const Strings& log) {
    const auto first = std::find_if(log.begin(), log.end(), is_error);
    if (first == log.end()) return {};
    const auto next = std::find_if(first + 1, log.end(), is_error);
    const std::size_t start = std::min(first->find(": error"), first->find(": fatal error"));
    CompileError error{first->substr(start + 2), base::join(Strings(first + 1, next), "\n"),
                       answer_line(*first), answer_line(*first) == 0};
    // An error inside a library template names the learner's line before it (GCC) or after (Clang).
    for (auto line = first; error.line == 0 && line != log.begin();) {
        if (contains(*--line, "required from")) error.line = answer_line(*line);
    }
    for (auto line = first; error.line == 0 && line != log.end(); ++line) {
        if (!contains(*line, " from ")) error.line = answer_line(*line);
    }
    // One in the learner's own header belongs to the line that includes it.
    for (auto line = first; error.line == 0 && line != log.begin();)
        error.line = answer_line(*--line);
    return error;
}

// The function that a linker says is missing, without its scope; empty if the line says no such.
std::string missing_function(const std::string& message) {
    if (!has_sign(message, "undefined reference|undefined symbol|unresolved|referenced from"))
        return "";
    const std::size_t from = std::min(message.find("undefined"), message.find("unresolved"));
    const std::size_t end = message.find_first_of("([", from == std::string::npos ? 0 : from);
    if (end == std::string::npos) return "";
    const std::size_t start = message.find_last_of("`'\" :", end) + 1;
    return message.substr(start, end - start);
}

}  // namespace

Strings explain_compile_error(const Answer& answer, const std::string& log) {
    const CompileError error = first_error(base::lines_of(log));
    if (error.message.empty()) {
        Strings lines = indented(base::replace_all(log, "\n", " "));
        lines.insert(lines.begin(), "The compiler gave up on the file without naming an error.");
        return lines;
    }
    const Source source(answer.source);
    const bool clashes = has_sign(error.message,
                                  "ambiguating new declaration|differ only in their return type|"
                                  "differs only by return type|later 'static'|"
                                  "static declaration of|is ambiguous|ambiguous call");
    if (clashes && answer.entry.empty() &&
        contains(error.message + error.details, answer.exercise.name + '(') &&
        !signature_differences(answer.exercise, source).empty())
        return changed_signature(answer, source);

    // What the compiler says of these two is about some other place, and would only mislead.
    for (const Advice& advice :
         {advise_on_macros(answer.exercise, source), advise_on_braces(source, error.line)}) {
        if (!advice.text.empty()) return placed(answer, source, advice);
    }
    const Advice advice = advise(answer.exercise, source, error);
    Strings lines = placed(answer, source, advice);
    // Its guess at a name, such as "did you mean 'inline'?", is wrong where we know better.
    const bool keep_guess = advice.text.empty() || contains(advice.text, "spelling");
    add_indented(lines,
                 error.in_library ? "The compiler says, of code that this line brings in:"
                                  : "The compiler says:",
                 indented(keep_guess ? error.message
                                     : error.message.substr(0, error.message.find("; did you"))));
    return lines;
}

Strings explain_link_error(const Answer& answer, const std::string& log) {
    const Source source(answer.source);
    std::string other;
    for (const std::string& message : base::lines_of(log)) {
        const std::string name = missing_function(message);
        if (!name.empty() && name == answer.exercise.name) return changed_signature(answer, source);
        if (other.empty() && !name.empty() && source.has(name)) other = name;
    }
    if (!other.empty()) return placed(answer, source, advise_on_undefined(source, other));
    Strings lines = indented(base::replace_all(log, "\n", " "));
    lines.insert(lines.begin(), {"It compiles but does not link:", ""});
    return lines;
}

Strings first_warning(const std::string& log) {
    for (const std::string& message : base::lines_of(log)) {
        // MSVC puts a code before the colon: "warning C4715: ".
        const std::size_t word = std::min(message.find(": warning: "), message.find(": warning C"));
        if (word == std::string::npos || answer_line(message) == 0) continue;
        const std::size_t at = message.find(": ", word + 1) + 2;
        // A main() of the learner's own is renamed, and so loses its licence to return nothing.
        if (contains(log, "learner_main") && contains(message, "return")) continue;
        const std::string warning = base::printable(message.substr(at, message.find(" [-W") - at));
        return {base::shorten(
            "Warning at line " + std::to_string(answer_line(message)) + ": " + warning, 120)};
    }
    return {};
}

}  // namespace judge
