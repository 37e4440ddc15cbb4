#include "judge/compiler_messages.h"

#include <algorithm>
#include <cstdlib>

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
    return contains(line, "error: ") || contains(line, ": error ") ||
           contains(line, ": fatal error");
}

Strings indented(const std::string& text) {
    Strings lines = base::wrap(base::shorten(base::printable(text), 360), 92);
    for (std::string& line : lines) line.insert(0, "    ");
    return lines;
}

Strings changed_signature(const Answer& answer) {
    Strings lines = {
        "The signature has changed: the file does not define " + answer.exercise.name +
            " as exercises.h",
        "declares it. The name, the return type and each parameter's type, with its const and &,",
        "must be exactly these, outside any class or namespace:", ""};
    for (const std::string& line : base::lines_of(signature(answer.exercise))) {
        lines.push_back("    " + line);
    }
    return lines;
}

}  // namespace

Strings explain_compile_error(const Answer& answer, const std::string& log) {
    const Strings messages = base::lines_of(log);
    const auto error = std::find_if(messages.begin(), messages.end(), is_error);
    if (error == messages.end()) {
        Strings lines = indented(base::replace_all(log, "\n", " "));
        lines.insert(lines.begin(), "The compiler gave up on the file without naming an error.");
        return lines;
    }
    for (const char* clash :
         {"ambiguating new declaration", "differ only in their return type",
          "differs only by return type", "later 'static'", "static declaration of"}) {
        if (contains(*error, clash) && contains(log, answer.exercise.name)) {
            return changed_signature(answer);
        }
    }
    // An error inside a library template names the learner's line before it (GCC) or after (Clang).
    int number = answer_line(*error);
    for (auto line = error; number == 0 && line != messages.begin();) {
        if (contains(*--line, "required from")) number = answer_line(*line);
    }
    for (auto line = error; number == 0 && line != messages.end(); ++line) {
        if (!contains(*line, " from ")) number = answer_line(*line);
    }

    Strings lines = {"It does not compile. The first error is:"};
    const Strings source = base::lines_of(answer.source);
    if (number >= 1 && number <= static_cast<int>(source.size())) {
        lines = {"It does not compile. The first error is at " + project::shown(answer.file) + ':' +
                     std::to_string(number),
                 "",
                 "    " + std::to_string(number) + " | " +
                     base::shorten(base::printable(base::trim(source[number - 1])), 90)};
    }
    lines.emplace_back();
    const auto quote = [&](const std::string& message, const char* word) {
        for (const std::string& line :
             indented(message.substr(message.rfind(word, message.find(word))))) {
            lines.push_back(line);
        }
    };
    quote(*error, "error");
    for (auto line = error + 1; line != messages.end() && !is_error(*line); ++line) {
        if (contains(*line, "note: ") && contains(*line, "#include <")) quote(*line, "note: ");
    }
    if (answer_line(*error) == 0 && number != 0) {
        lines.insert(
            lines.end(),
            {"", "The error arose inside the standard library, from what that line asks of it."});
    }
    return lines;
}

Strings explain_link_error(const Answer& answer, const std::string& log) {
    const Strings messages = base::lines_of(log);
    for (const std::string& message : messages) {
        const bool missing = contains(message, "undefined") || contains(message, "unresolved") ||
                             contains(message, "referenced from");
        if (!missing) continue;
        const std::string& name = answer.exercise.name;
        for (const std::string& symbol : {name + '(', name + "[abi"}) {
            for (const char* before : {"`", " ", "\""}) {
                if (contains(message, before + symbol)) return changed_signature(answer);
            }
        }
        Strings lines =
            indented(message.substr(std::min(message.find("undefined"), message.size() - 1)));
        lines.insert(lines.begin(), {"The file uses a function that it does not define. Each "
                                     "exercise is compiled on its own,",
                                     "so copy in whatever you need from another one.", ""});
        return lines;
    }
    Strings lines = indented(base::replace_all(log, "\n", " "));
    lines.insert(lines.begin(), {"It compiles but does not link:", ""});
    return lines;
}

Strings first_warning(const std::string& log) {
    for (const std::string& message : base::lines_of(log)) {
        const std::size_t at = message.find("warning: ");
        if (at == std::string::npos || answer_line(message) == 0) continue;
        // A main() of the learner's own is renamed, and so loses its licence to return nothing.
        if (contains(log, "learner_main") && contains(message, "return")) continue;
        return {base::shorten("The compiler also warns, at line " +
                                  std::to_string(answer_line(message)) + ": " +
                                  base::printable(message.substr(at + 9)),
                              160)};
    }
    return {};
}

}  // namespace judge
