#include "judge/compiler_source.h"

#include <algorithm>
#include <cctype>

#include "read/tokens.h"

namespace judge {
namespace {

int indent_of(const std::string& line) {
    int indent = 0;
    for (std::size_t i = 0; i < line.size() && (line[i] == ' ' || line[i] == '\t'); ++i)
        indent += line[i] == '\t' ? 4 - indent % 4 : 1;
    return indent;
}

// Operators are taken apart, since >> may close two templates.
Words words_from(const std::vector<readers::Token>& tokens, const base::Strings& lines) {
    Words words;
    for (const readers::Token& token : tokens) {
        const bool is_whole = token.kind != readers::Token::Kind::symbol || token.text == "::";
        for (std::size_t i = 0; i < (is_whole ? 1 : token.text.size()); ++i) {
            words.push_back({is_whole ? token.text : token.text.substr(i, 1), token.line,
                             indent_of(lines.at(token.line - 1)),
                             words.empty() || words.back().line < token.line});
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
    if (!is_name(name.text) || is_one_of(name.text, "if for while switch catch constexpr") ||
        is_one_of(words[open - 2].text, ". <"))
        return {};
    Function function{name.text,         name.line, texts_of(words, start, open - 1), {}, "",
                      words[start].line, 0};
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
    return std::isalpha(static_cast<unsigned char>(word[0])) != 0 || word[0] == '_';
}

Source::Source(const std::string& text) : lines(base::lines_of(text)) {
    const readers::Tokens tokens = readers::tokenise(text);
    words = words_from(tokens.code, lines);
    for (const std::vector<readers::Token>& directive : tokens.directives) {
        const Words found = words_from(directive, lines);
        if (found.size() > 1 && found[0].text == "define")
            aliases.push_back({found[1].text, texts_of(found, 2, found.size()), found[0].line});
        for (Alias& alias : aliases) {
            if (found[0].text == "undef" && alias.name == found.back().text) alias.name.clear();
        }
    }
    find_declarations(*this);
}

bool Source::has(const std::string& phrase, int line) const {
    std::string text;
    for (const Word& word : words) {
        if (line == 0 || word.line == line) text += word.text + ' ';
    }
    return base::contains(' ' + text, ' ' + phrase + ' ');
}

const Function* Source::function(const std::string& name) const {
    for (const Function& each : functions) {
        if (each.name == name) return &each;
    }
    return nullptr;
}

}  // namespace judge
