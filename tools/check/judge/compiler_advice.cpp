#include "judge/compiler_advice.h"

#include <algorithm>
#include <utility>

#include "base/record.h"

namespace judge {
namespace {

// The number of commas that belong to the bracket at `open`.
std::size_t commas_inside(const Words& words, std::size_t open) {
    std::size_t commas = 0;
    for (int depth = 1; depth > 0 && ++open < words.size();) {
        const std::string& word = words[open].text;
        depth += is_one_of(word, "( [ {") ? 1 : is_one_of(word, ") ] }") ? -1 : 0;
        commas += depth == 1 && word == "," ? 1 : 0;
    }
    return commas;
}

// Slips that are told from one word and its neighbours, since the messages for them vary with all
// that is around.
std::string on_word(const Source& source, std::size_t at) {
    const Word& here = source.words[at];
    const std::string& word = here.text;
    const std::string last = at == 0 ? ";" : source.words[at - 1].text;
    const std::string next = at + 1 == source.words.size() ? ";" : source.words[at + 1].text;
    if (!is_one_of(word[0], "\"'") &&
        std::any_of(word.begin(), word.end(), [](unsigned char byte) { return byte > 127; })) {
        return "This line has a character that C++ does not know, such as a curly quote or a long "
               "dash from a web page. Type the line again.";
    }
    if (word == "#") return "A comment begins with //. The character # needs quotes: '#'.";
    if (word == "in" && is_name(last) && is_name(next))
        return "C++ has no `in`. A loop is for (auto x : list), and a test is set.count(x).";
    if (word == "''") return "Single quotes hold exactly one character. The empty string is \"\".";
    if (word == "include" && here.begins_line) return "This needs a # in front: #include.";
    if (is_one_of(word, "if while for") && next != "(" && next != "constexpr")
        return "What follows " + word + " goes in round brackets.";
    if (word == "for" && source.has(",", here.line) && !source.has(";", here.line) &&
        !source.has(":", here.line))
        return "A for has three parts, with a ; and not a comma between them.";
    if (word == "[" && is_name(last) && last != "auto" && commas_inside(source.words, at) > 0)
        return "Each index has brackets of its own, as in " + last + "[row][col].";
    if (last == "." && next != "(" &&
        is_one_of(word, "front back top pop size length empty begin end") &&
        declaration_of(source, word) == 0 && !source.has(", " + word + " ;"))
        return word + " is a function, so it needs brackets: write " + word + "().";
    if (last == "." && next == "(" && is_one_of(word, "first second"))
        return word + " is not a function, so take away its brackets.";
    return "";
}

// A declaration that compiles but means something else, and so fails only where it is used.
Advice on_declaration(const Source& source, const std::string& name) {
    const int line = is_name(name) ? declaration_of(source, name) : 0;
    if (line == 0) return {};
    if (source.function(name) == nullptr && source.has("> " + name + " ( ) ;", line))
        return {line,
                "With (), this declares a function. For an empty " + name + ", leave them out."};
    if (source.has("> > " + name + " [", line) && source.has("vector < vector", line))
        return {line,
                "A table is made from a number of rows and one row to copy, as in: "
                "std::vector<std::vector<int>> table(rows, std::vector<int>(cols, -1));"};
    return {};
}

std::string on_call(const Source& source, const CompileError& error, std::size_t at) {
    const Words& words = source.words;
    const Function* function = source.function(words[at].text);
    if (function == nullptr || function->line == error.line || at + 2 >= words.size() ||
        words[at + 1].text != "(" ||
        !has_sign(error.message,
                  "argument|no matching function|initialization of reference|"
                  "could not convert"))
        return "";
    const std::size_t given = words[at + 2].text == ")" ? 0 : commas_inside(words, at + 1) + 1;
    const auto taken = static_cast<long long>(function->parameters.size());
    if (given == function->parameters.size() || source.has("=", function->line)) return "";
    return function->name + ", at line " + std::to_string(function->line) + ", takes " +
           base::count_of(taken, "argument") + ", and this gives it " + std::to_string(given) + '.';
}

bool assigns_in_a_condition(const Source& source, int line) {
    const Words& words = source.words;
    int depth = 0;
    for (std::size_t i = 1; i + 1 < words.size(); ++i) {
        if (words[i].line != line) continue;
        depth += words[i].text == "(" ? 1 : words[i].text == ")" ? -1 : 0;
        if (depth > 0 && words[i].text == "=" && words[i + 1].text != "=" &&
            !is_one_of(words[i - 1].text, "= ! < >"))
            return !source.has("for", line);
    }
    return false;
}

std::string on_const(const project::Exercise& exercise, const Source& source,
                     const CompileError& error) {
    const bool passed_on =
        has_sign(error.message, "binding reference of type|drops 'const'") ||
        (has_sign(error.message, "no matching function|cannot convert argument") &&
         has_sign(error.details, "would lose const|loses qualifiers"));
    if (passed_on && !error.in_library) {
        return "This hands something const to a reference that could change it. Put const before "
               "that reference's type, or make a copy.";
    }
    if (!has_sign(error.message,
                  "read-only|returns a const value|discards qualifiers|const-qualified|that is "
                  "const|not marked const|non-mutable lambda|cannot convert 'this' pointer") &&
        !has_sign(error.details, "but method is not marked const") &&
        !(error.in_library &&
          has_sign(error.message, "call to 'swap'|'operator=' (operand types are 'const")))
        return "";
    if (assigns_in_a_condition(source, error.line))
        return "One = stores a value. To compare, write ==.";
    const Function* function = source.function(exercise.name);
    for (std::size_t i = 0; function != nullptr && i < function->parameters.size(); ++i) {
        const std::string& name = function->parameters[i].back();
        if (function->parameters[i][0] == "const" && source.has(name, error.line)) {
            return name +
                   " is const, so it cannot be changed. Keep your marks in a table of your " +
                   "own, or work on a copy: auto copy = " + name + ';';
        }
    }
    return "What is const cannot be changed. Work on a copy or a table of your own. (A lambda "
           "needs [&] to change what is outside it.)";
}

std::string on_operator(const Source& source, const CompileError& error) {
    if (!has_sign(error.message, "no match for 'operator|invalid operands to binary|: binary '"))
        return "";
    // Clang does not name the operator, but it quotes the line.
    const std::string quoted = base::split(error.details, '\n')[0];
    const auto is_about = [&](const std::string& symbol) {
        return base::contains(error.message, symbol + '\'') ||
               (base::contains(error.message, "binary expression") &&
                base::contains(quoted, ' ' + symbol + ' '));
    };
    if (has_sign(error.message, "ostream|'<<'")) {
        if (source.has("cout > >", error.line)) return "Printing takes <<, not >>.";
        return "<< cannot print a whole vector, pair or struct. Print its parts one at a time, as "
               "in: for (int x : list) std::cout << x << ' ';";
    }
    for (std::size_t i = 1; i < source.words.size(); ++i) {
        const std::string& type = source.words[i].text;
        if (!is_one_of(source.words[i - 1].text, "struct class") ||
            !base::contains(error.message, type + '\''))
            continue;
        if (is_about("<") && source.has("operator <")) {
            return "The operator< of " + type +
                   " must work on const values: bool operator<(const " + type + "& other) const.";
        }
        if (is_about("<")) {
            return "A set, a map or a sort puts things in order with <, and " + type +
                   " has no <. Use a std::pair, which has one, or give " + type +
                   " a bool operator<(const " + type + "& other) const.";
        }
        if (is_about("==") || is_about("!="))
            return "A struct has no == or != of its own. Compare the members of " + type +
                   " one by one.";
    }
    return "";
}

Advice on_semicolon(const Source& source, const CompileError& error) {
    if (!has_sign(error.message, "expected ';'|or ';'|missing ';'|expected initializer before") ||
        has_sign(error.message, "before ')'"))
        return {};
    // GCC and MSVC notice it only at the next word.
    for (std::size_t i = 1; i < source.words.size(); ++i) {
        const Word& word = source.words[i];
        const Word& last = source.words[i - 1];
        if (word.line == error.line && word.begins_line && !is_one_of(last.text, "; {") &&
            word.text == quoted_in(error.message, "before"))
            return {last.line, "A ; is missing at the end of this line."};
    }
    return {error.line, "A ; is missing on this line."};
}

std::string on_message(const Source& source, const CompileError& error) {
    const std::string called = base::split(quoted_in(error.message), ':')[0];
    if (has_sign(error.message, "no matching") && source.has("struct " + called)) {
        return "Make a " + called + " with braces, as in " + called +
               "{a, b}, and give one value for each member.";
    }
    std::string entry;
    for (const std::string& line : base::lines_of(
             base::read_file(project::source_folder() / "tools/check/judge/compiler_advice.txt") +
             "\n\n")) {
        entry += line + '\n';
        if (!line.empty()) continue;
        const base::Record advice(std::exchange(entry, ""));
        const base::Strings signs = advice.all("message");
        const auto is_said = [&](const std::string& sign) {
            return has_sign(error.message, sign.c_str());
        };
        if (!signs.empty() && std::all_of(signs.begin(), signs.end(), is_said) &&
            (advice.first("code").empty() || source.has(advice.first("code"), error.line)))
            return base::replace_all(advice.first("say"), "\n", " ");
    }
    if (error.in_library && source.has(". insert (", error.line))
        return "insert() takes one value. To put something in a map, write map[key] = value.";
    return "";
}

}  // namespace

bool has_sign(const std::string& text, const char* signs) {
    for (const std::string& sign : base::split(signs, '|')) {
        if (base::contains(text, sign)) return true;
    }
    return false;
}

std::string quoted_in(const std::string& message, const char* mark) {
    const std::size_t open = message.find('\'', message.find(mark));
    if (open == std::string::npos) return "";
    return message.substr(open + 1, message.find('\'', open + 1) - open - 1);
}

Advice advise(const project::Exercise& exercise, const Source& source, const CompileError& error) {
    int words_left = 200;  // Each takes a pass over the file.
    for (std::size_t at = 0; at < source.words.size(); ++at) {
        if (source.words[at].line != error.line || words_left-- <= 0) continue;
        for (const std::string& text : {on_word(source, at), on_call(source, error, at)}) {
            if (!text.empty()) return {error.line, text};
        }
        Advice earlier = on_declaration(source, source.words[at].text);
        if (!earlier.text.empty()) return earlier;
    }
    for (const std::string& text : {advise_on_names(source, error), on_operator(source, error),
                                    on_const(exercise, source, error)}) {
        if (!text.empty()) return {error.line, text};
    }
    Advice semicolon = on_semicolon(source, error);
    if (!semicolon.text.empty()) return semicolon;
    return {error.line, on_message(source, error)};
}

}  // namespace judge
