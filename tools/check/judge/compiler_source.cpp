#include "judge/compiler_source.h"

#include <algorithm>
#include <cctype>

namespace judge {
namespace {

bool is_name_letter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

std::size_t end_of_word(const std::string& line, std::size_t start) {
    const char first = line[start];
    std::size_t end = start + 1;
    if (first == '"' || first == '\'') {
        while (end < line.size() && line[end] != first) end += line[end] == '\\' ? 2 : 1;
        return end + 1;
    }
    if (line.compare(start, 2, "::") == 0) return start + 2;
    const bool is_number = first >= '0' && first <= '9';
    while (is_name_letter(first) && end < line.size() &&
           (is_name_letter(line[end]) || (is_number && line[end] == '\'')))
        ++end;
    return end;
}

Words words_of_line(const std::string& line, int number, bool& in_comment) {
    int indent = 0;
    for (std::size_t i = 0; i < line.size() && (line[i] == ' ' || line[i] == '\t'); ++i)
        indent += line[i] == '\t' ? 4 - indent % 4 : 1;
    Words words;
    for (std::size_t at = 0; at < line.size();) {
        if (line.compare(at, 2, in_comment ? "*/" : "/*") == 0) {
            in_comment = !in_comment;
            at += 2;
        } else if (in_comment || line[at] == ' ' || line[at] == '\t') {
            ++at;
        } else if (line.compare(at, 2, "//") == 0) {
            break;
        } else {
            const std::size_t end = end_of_word(line, at);
            words.push_back({line.substr(at, end - at), number, indent, words.empty()});
            at = end;
        }
    }
    return words;
}

base::Strings texts_of(const Words& words, std::size_t from, std::size_t to) {
    base::Strings texts;
    for (; from < to; ++from) texts.push_back(words[from].text);
    return texts;
}

// The function whose head is the words from `start` up to the brace, if that is what they are.
Function function_from(const Words& words, std::size_t start, std::size_t brace) {
    std::size_t open = start;
    while (open < brace && words[open].text != "(" && words[open].text != "=") ++open;
    if (open == brace || open < start + 2 || words[open].text != "(") return {};
    const Word& name = words[open - 1];
    if (!is_name(name.text) || is_one_of(name.text, "if for while switch catch constexpr"))
        return {};
    Function function{name.text, name.line, texts_of(words, start, open - 1), {}, "", 0};
    int depth = 0;
    for (std::size_t at = open + 1, first = at; at < brace && depth >= 0; ++at) {
        const std::string& text = words[at].text;
        depth += is_one_of(text, "( <") ? 1 : is_one_of(text, ") >") ? -1 : 0;
        if (at > first && (depth < 0 || (depth == 0 && text == ","))) {
            function.parameters.push_back(texts_of(words, first, at));
            first = at + 1;
        }
        function.last_line = words[at].line;
    }
    return depth < 0 ? function : Function{};  // or else a call, as in push({r, c})
}

void find_declarations(Source& source) {
    const Words& words = source.words;
    base::Strings scopes = {""};
    for (std::size_t at = 0, start = 0; at < words.size(); ++at) {
        const std::string& text = words[at].text;
        const std::string& first = words[start].text;
        if (text == "{") {
            Function function = function_from(words, start, at);
            function.scope = scopes.back();
            if (!function.name.empty()) source.functions.push_back(function);
            const bool is_scope =
                function.name.empty() && is_one_of(first, "class struct namespace");
            scopes.push_back(is_scope
                                 ? base::join(texts_of(words, start, std::min(at, start + 2)), " ")
                                 : scopes.back());
        } else if (text == "}") {
            if (scopes.size() > 1) scopes.pop_back();
        } else if (text == ";" && at > start + 2 && first == "typedef") {
            source.aliases.push_back(
                {words[at - 1].text, texts_of(words, start + 1, at - 1), words[start].line});
        } else if (text == ";" && at > start + 2 && first == "using" &&
                   words[start + 2].text == "=") {
            source.aliases.push_back(
                {words[start + 1].text, texts_of(words, start + 3, at), words[start].line});
        }
        if (is_one_of(text, "{ } ;") || (text == ":" && is_one_of(first, "public private")))
            start = at + 1;
    }
}

}  // namespace

bool is_name(const std::string& word) {
    return is_name_letter(word[0]) && (word[0] < '0' || word[0] > '9');
}

bool is_one_of(const std::string& word, const std::string& list) {
    return base::contains(' ' + list + ' ', ' ' + word + ' ');
}

Source::Source(const std::string& text) : lines(base::lines_of(text)) {
    bool in_comment = false;
    bool in_directive = false;
    int number = 0;
    for (const std::string& line : lines) {
        const Words found = words_of_line(line, ++number, in_comment);
        in_directive = in_directive || (!found.empty() && found[0].text == "#");
        if (!in_directive) {
            words.insert(words.end(), found.begin(), found.end());
        } else if (found.size() > 2 && found[1].text == "define") {
            aliases.push_back({found[2].text, texts_of(found, 3, found.size()), number});
        } else if (found.size() > 2 && found[1].text == "undef") {
            for (Alias& alias : aliases) {
                if (alias.name == found[2].text) alias.name.clear();
            }
        }
        in_directive = in_directive && base::ends_with(line, "\\");
    }
    find_declarations(*this);
}

bool Source::has(const std::string& phrase, int line) const {
    std::string text;
    for (const Word& word : words) {
        if (line == 0 || word.line == line) text += word.text + ' ';
    }
    return is_one_of(phrase, text);
}

const Function* Source::function(const std::string& name) const {
    for (const Function& each : functions) {
        if (each.name == name) return &each;
    }
    return nullptr;
}

}  // namespace judge
