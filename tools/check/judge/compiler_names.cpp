// Advice on a name that is unknown, or is taken.
#include "judge/compiler_advice.h"

namespace judge {
namespace {

// The second column of the first row whose first column lists `word`.
template <std::size_t rows>
std::string look_up(const char* const (&table)[rows][2], const std::string& word) {
    for (const auto& row : table) {
        if (is_one_of(word, row[0])) return row[1];
    }
    return "";
}

const char* const standard_headers[][2] = {
    {"vector", "vector"},
    {"string to_string stoi", "string"},
    {"queue priority_queue", "queue"},
    {"deque", "deque"},
    {"stack", "stack"},
    {"array", "array"},
    {"set multiset", "set"},
    {"map", "map"},
    {"unordered_set", "unordered_set"},
    {"unordered_map", "unordered_map"},
    {"pair make_pair swap", "utility"},
    {"tuple make_tuple tie", "tuple"},
    {"cout cerr cin endl", "iostream"},
    {"min max sort reverse find fill count max_element min_element", "algorithm"},
    {"accumulate iota", "numeric"},
    {"function greater", "functional"},
    {"numeric_limits", "limits"},
    {"optional nullopt", "optional"},
    {"logic_error", "stdexcept"},
};

const char* const plain_headers[][2] = {
    {"INT_MAX INT_MIN LLONG_MAX", "climits"},
    {"memset", "cstring"},
    {"printf puts", "cstdio"},
    {"assert", "cassert"},
};

const char* const foreign_words[][2] = {
    {"True", "true"},    {"False", "false"},     {"boolean", "bool"}, {"String", "std::string"},
    {"elif", "else if"}, {"len", "name.size()"}, {"var let", "auto"},
};

const char* const container_members[][2] = {
    {"priority_queue stack", "push(), top(), pop(), empty() and size()"},
    {"queue", "push(), front() and pop(), and also empty() and size()"},
    {"deque", "push_back(), push_front(), front(), pop_front(), empty() and size()"},
    {"set unordered_set", "insert(), count(), erase(), empty() and size()"},
    {"map unordered_map", "[key], count(), erase(), empty() and size()"},
    {"vector", "push_back(), back(), pop_back(), [index], empty() and size()"},
    {"pair", "first and second"},
};

// Whether the > at `end` closes the name of a container, as in vector<int>.
bool ends_a_container(const Words& words, std::size_t end) {
    for (std::size_t at = end; at > 0 && end - at < 30 && words[at].text != ";"; --at) {
        if (words[at].text == "<" && !look_up(container_members, words[at - 1].text).empty())
            return true;
    }
    return false;
}

bool is_exercise(const std::string& name) {
    for (const project::Exercise& exercise : project::exercises()) {
        if (exercise.name == name) return true;
    }
    return false;
}

std::string on_another_exercise(const std::string& name) {
    return name +
           " is another exercise. Each is compiled on its own, so one cannot call another. " +
           "Copy the code that you need into this file, under a new name.";
}

std::string on_standard_name(const Source& source, const std::string& name, int line) {
    const std::string plain_header = look_up(plain_headers, name);
    const std::string header = plain_header + look_up(standard_headers, name);
    if (header.empty()) return "";
    const bool qualified = !plain_header.empty() || source.has("std :: " + name, line) ||
                           source.has("using namespace std");
    const bool included = base::contains(base::join(source.lines, "\n"), '<' + header + '>');
    const std::string add = "Add #include <" + header + "> at the top of the file.";
    if (qualified) return included ? "" : name + " needs its header. " + add;
    return "Names from the standard library begin with std::, so write std::" + name + '.' +
           (included ? "" : ' ' + add);
}

std::string on_unknown_name(const Source& source, const CompileError& error) {
    // libc++ declares some containers without their headers, and without their default arguments.
    if (has_sign(error.message, "too few template arguments")) {
        if (std::string advice = on_standard_name(source, quoted_in(error.message), error.line);
            !advice.empty())
            return advice;
    }
    if (!has_sign(error.message,
                  "not declared|not been declared|does not name a|undeclared identifier|no "
                  "template named|unknown type name|identifier not found|member of 'std'|in "
                  "namespace 'std'|implicit instantiation of undefined template"))
        return "";
    std::string name = quoted_in(error.message);
    name = name.substr(0, name.find('<'));
    name = name.substr(name.rfind(':') + 1);
    // Clang may read `vector<int> depth` as two comparisons, and blame the last name.
    for (const std::string container : {"vector", "queue", "pair", "set", "map", "deque"}) {
        if (source.has(container + " <", error.line) && source.has("> " + name, error.line) &&
            !source.has(":: " + container, error.line) && !source.has(":: " + container + " ;") &&
            !source.has("namespace std"))
            name = container;
    }
    if (is_one_of(name, "ranges views ssize span erase_if format print println"))
        return name +
               " came after C++17, which the course uses. Do it with a loop, or with size().";

    const Function* function = source.function(name);
    const int declared = function != nullptr ? function->line : declaration_of(source, name);
    if (declared > error.line) {
        return name + " is defined further down, at line " + std::to_string(declared) +
               ", and C++ reads a file from the top. Move it above the " +
               (function != nullptr ? "function" : "code") + " that uses it.";
    }
    if (const int earlier = declaration_of(source, name, error.line)) {
        return "The " + name + " of line " + std::to_string(earlier) +
               " lives only inside its own block or loop, which has ended. Declare it before that "
               "block, or pass it as an argument.";
    }
    if (is_exercise(name)) return on_another_exercise(name);
    // Without a type or brackets after it, `count` is more likely a variable than std::count.
    const bool is_variable =
        is_one_of(name, "count min max find fill len") && !source.has(name + " (", error.line);
    std::string standard = on_standard_name(source, name, error.line);
    if (!standard.empty() && !is_variable) return standard;
    const std::string ours = look_up(foreign_words, name);
    if (!ours.empty() && !is_variable) return "C++ has no " + name + ". Write " + ours + '.';
    return "Nothing called " + name +
           " has been declared. Check its spelling and capitals, or declare it, with its type, "
           "before this line.";
}

// The template that a message names first, as "queue" in "'class std::queue<int>'".
std::string container_in(const std::string& message) {
    for (std::size_t end = message.find('<'); end != std::string::npos;
         end = message.find('<', end + 1)) {
        const std::size_t start = message.find_last_of(": '", end) + 1;
        std::string name = message.substr(start, end - start);
        // GCC names an element by way of its allocator, and then says "aka".
        if (name == "__alloc_traits") end = message.find("aka", end) - 1;
        if (!look_up(container_members, name).empty()) return name;
        if (end > message.size()) break;
    }
    return "";
}

std::string on_unknown_member(const CompileError& error) {
    if (!has_sign(error.message, "no member named|is not a member of")) return "";
    const std::string member =
        quoted_in(error.message, base::contains(error.message, "named") ? "named" : "");
    const std::string container = container_in(error.message);
    if (member == "contains" && container != "vector") {
        return "contains() came with C++20, and the course uses C++17. Write count() in its place: "
               "it gives 0 for what is not there.";
    }
    if (container.empty()) {
        return "What is before the dot has no member called " + member +
               ". Check its type, and the spelling.";
    }
    return "A std::" + container + " has " + look_up(container_members, container) +
           ". It has no " + member + '.';
}

std::string on_taken_name(const Source& source, const CompileError& error) {
    const bool ambiguous = has_sign(error.message, "ambiguous symbol|reference to '") &&
                           base::contains(error.message, "ambiguous");
    if (!ambiguous && !has_sign(error.message, "as different kind of|previous definition was"))
        return "";
    std::string name = quoted_in(error.message);
    name = name.substr(0, name.find(" ["));
    name = name.substr(name.rfind(' ') + 1);
    const int declared = declaration_of(source, name);
    if (!ambiguous && declared != 0 && declared < error.line) return "";
    return "The name " + name + " is already taken, by " +
           (is_exercise(name) ? "an exercise" : "the standard library") +
           ". Give yours another name, or make it a local variable.";
}

}  // namespace

int declaration_of(const Source& source, const std::string& name, int before) {
    int line = 0;
    for (std::size_t i = 1; i < source.words.size(); ++i) {
        const Word& word = source.words[i];
        const std::string& type = source.words[i - 1].text;
        if (word.text != name || (before > 0 ? word.line >= before : line > 0)) continue;
        const bool ends_a_type =
            type == ">"   ? ends_a_container(source.words, i - 1)
            : type == "&" ? i > 1 && !is_one_of(source.words[i - 2].text, "& ) ]")
                          : is_name(type) && !is_one_of(type, "return else and or not new in");
        if (ends_a_type) line = word.line;
    }
    return line;
}

std::string advise_on_names(const Source& source, const CompileError& error) {
    // That is GCC's way to say that a for cannot walk through something.
    if (has_sign(error.message, "'begin' was not declared")) return "";
    for (const std::string& text : {on_unknown_name(source, error), on_unknown_member(error)}) {
        if (!text.empty()) return text;
    }
    return on_taken_name(source, error);
}

Advice advise_on_undefined(const Source& source, const std::string& name) {
    int line = 0;
    for (const Word& word : source.words) {
        if (line == 0 && word.text == name) line = word.line;
    }
    if (const Function* function = source.function(name)) {
        return {line, "This " + name + " and the one defined at line " +
                          std::to_string(function->line) +
                          " have different parameters, so they are two functions and one has no "
                          "body. Make them the same."};
    }
    if (is_exercise(name)) return {line, on_another_exercise(name)};
    return {line, name + " is declared and used, but this file never defines it. Give it a body."};
}

}  // namespace judge
