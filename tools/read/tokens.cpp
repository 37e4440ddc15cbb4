#include "read/tokens.h"

#include <utility>

#include "base/text.h"

namespace readers {
namespace {

using base::is_one_of;

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_word_byte(char c) {
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
           c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

class Scanner {
public:
    explicit Scanner(std::string_view source) : source_(source) {}

    Tokens scan() {
        while (skip_blanks(true)) {
            if (peek() == '#' && (tokens_.code.empty() || tokens_.code.back().line < line_)) {
                directive();
            } else if (Token found = token(); hidden_ == 0) {
                tokens_.code.push_back(std::move(found));
            }
        }
        return std::move(tokens_);
    }

private:
    char peek(std::size_t ahead = 0) const {
        return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\n';
    }
    bool next_is(std::string_view text) const { return source_.substr(at_, text.size()) == text; }

    void advance(std::size_t bytes = 1) {
        for (; bytes > 0 && at_ < source_.size(); --bytes) line_ += source_[at_++] == '\n';
    }

    void note_trouble(const std::string& reason) {
        if (!tokens_.trouble) tokens_.trouble.emplace(line_, reason);
    }

    void advance_past(std::string_view closer, const std::string& what) {
        const std::size_t found = source_.find(closer, at_);
        if (found == std::string_view::npos) note_trouble(what + " never ends");
        advance(std::min(found, source_.size()) + closer.size() - at_);
    }

    bool skip_joined_line_end() {
        const std::size_t length = next_is("\\\n") ? 2 : next_is("\\\r\n") ? 3 : 0;
        advance(length);
        return length > 0;
    }

    // Moves to the next token. False if the file ends first, or the line that we must stay on.
    bool skip_blanks(bool across_lines) {
        while (at_ < source_.size() && (across_lines || peek() != '\n')) {
            if (next_is("//")) {
                while (peek() != '\n') {
                    if (!skip_joined_line_end()) advance();
                }
            } else if (next_is("/*")) {
                advance(2);
                advance_past("*/", "this comment");
            } else if (static_cast<unsigned char>(peek()) <= ' ') {
                advance();
            } else if (!skip_joined_line_end()) {
                return true;
            }
        }
        return false;
    }

    void directive() {
        advance();
        in_directive_ = true;
        std::vector<Token> words;
        while (skip_blanks(false)) words.push_back(token());
        in_directive_ = false;
        if (words.size() == 1 && words[0].text == "endif" && hidden_ > 0) --hidden_;
        if (words.empty()) return;

        const std::string& name = words[0].text;
        if (hidden_ > 0) {
            if (is_one_of(name, "if ifdef ifndef")) ++hidden_;
            if (hidden_ == 1 && is_one_of(name, "else elif")) hidden_ = 0;
        } else if (name == "if" && words.size() == 2 && words[1].text == "0") {
            hidden_ = 1;
        } else {
            tokens_.directives.push_back(words);
        }
    }

    Token token() {
        Token found;
        found.offset = at_;
        found.line = line_;
        found.kind = advance_over_token();
        found.text = source_.substr(found.offset, at_ - found.offset);
        return found;
    }

    Token::Kind advance_over_token() {
        if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) return number();
        const std::size_t start = at_;
        while (is_word_byte(peek())) advance();
        const std::string_view word = source_.substr(start, at_ - start);
        if (peek() == '"' && is_one_of(word, "R LR uR UR u8R")) return raw_string();
        if ((peek() == '"' || peek() == '\'') && (word.empty() || is_one_of(word, "L u U u8"))) {
            return quotation();
        }
        if (!word.empty()) return Token::Kind::word;

        const std::string_view operators =
            "<<= >>= ... :: -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^=";
        std::size_t length = 3;
        while (length > 1 && !is_one_of(source_.substr(at_, length), operators)) --length;
        advance(length);
        return Token::Kind::symbol;
    }

    Token::Kind number() {
        while (is_word_byte(peek()) || peek() == '.' || (peek() == '\'' && is_word_byte(peek(1)))) {
            const bool exponent = peek() == 'e' || peek() == 'E';
            advance(exponent && (peek(1) == '+' || peek(1) == '-') ? 2 : 1);
        }
        return Token::Kind::number;
    }

    Token::Kind raw_string() {
        const std::size_t start = at_ + 1;
        advance_past("(", "this string");
        advance_past(")" + std::string(source_.substr(start, at_ - 1 - start)) + '"',
                     "this string");
        return Token::Kind::string;
    }

    Token::Kind quotation() {
        const char quote = peek();
        advance();
        while (peek() != quote && peek() != '\n') {
            if (!skip_joined_line_end()) advance(peek() == '\\' ? 2 : 1);
        }
        if (peek() == quote) {
            advance();
        } else if (!in_directive_ && hidden_ == 0) {  // There, prose may have an apostrophe.
            note_trouble(std::string("this ") + quote + " is never closed");
        }
        return quote == '"' ? Token::Kind::string : Token::Kind::character;
    }

    std::string_view source_;
    std::size_t at_ = 0;
    int line_ = 1;
    int hidden_ = 0;  // how many conditionals deep we are, counting from an `#if 0`
    bool in_directive_ = false;
    Tokens tokens_;
};

}  // namespace

bool Token::is_name() const {
    return kind == Kind::word &&
           !is_one_of(text,
                      "alignas alignof and asm auto bool break case catch char class const "
                      "const_cast constexpr continue decltype default delete do double "
                      "dynamic_cast else enum explicit extern false float for friend goto if "
                      "inline int long mutable namespace new noexcept not nullptr operator or "
                      "private protected public register reinterpret_cast return short signed "
                      "sizeof static static_assert static_cast struct switch template this "
                      "thread_local throw true try typedef typeid typename union unsigned using "
                      "virtual void volatile while xor");
}

Tokens tokenise(std::string_view source) {
    return Scanner(source).scan();
}

std::vector<Include> includes_in(std::string_view source) {
    const Tokens tokens = tokenise(source);
    std::vector<Include> includes;
    bool is_opening = true;
    for (const std::vector<Token>& words : tokens.directives) {
        const bool is_include = is_one_of(words[0].text, "include include_next import embed");
        is_opening = is_opening && (is_include || words.back().text == "once") &&
                     (tokens.code.empty() || words[0].offset < tokens.code[0].offset);
        if (!is_include || words.size() < 2) continue;
        const std::string_view rest = source.substr(words[1].offset + 1);
        const char opening = words[1].text[0];
        const std::size_t end = opening == '<' || opening == '"' ? rest.find_first_of(">\"\n") : 0;
        includes.push_back({std::string(rest.substr(0, end)), opening == '<', is_opening});
    }
    return includes;
}

void pair_brackets(std::vector<Token>& tokens) {
    constexpr std::size_t deepest = 100;
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        Token& token = tokens[i];
        if (is_one_of(token.text, "( [ {")) {
            if (open.size() == deepest) throw Unreadable(token.line, "brackets nest too deeply");
            open.push_back(i);
        } else if (is_one_of(token.text, ") ] }")) {
            if (open.empty() || !is_one_of(tokens[open.back()].text + token.text, "() [] {}")) {
                throw Unreadable(token.line, "this " + token.text + " closes nothing");
            }
            token.partner = open.back();
            tokens[open.back()].partner = i;
            open.pop_back();
        }
    }
    if (!open.empty()) {
        const Token& token = tokens[open.back()];
        throw Unreadable(token.line, "this " + token.text + " is never closed");
    }
}

}  // namespace readers
