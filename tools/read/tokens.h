// C++ source cut into tokens, with its brackets paired.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace readers {

// In place of an index, where there is nothing to point to.
inline constexpr std::size_t none = static_cast<std::size_t>(-1);

// Why a file cannot be followed. what() reads "line 7: this { is never closed".
struct Unreadable : std::runtime_error {
    Unreadable(int where, const std::string& reason)
        : std::runtime_error("line " + std::to_string(where) + ": " + reason), line(where) {}
    int line;
};

struct Token {
    enum class Kind { word, number, string, character, symbol };

    Kind kind = Kind::symbol;
    std::string text;        // operators are whole: "<=", "->", and ">>" even after a template
    std::size_t offset = 0;  // of its first byte in the source
    int line = 0;
    std::size_t partner = none;  // for each of ( ) [ ] { }, the index of the other one

    std::size_t end() const { return offset + text.size(); }
    bool is_name() const;  // a word that is not a keyword
};

struct Tokens {
    std::vector<Token> code;  // without comments, directives and what `#if 0` hides
    std::vector<std::vector<Token>> directives;  // the tokens of each, after its #
    std::optional<Unreadable> trouble;           // the first comment or quotation that never ends
};

// Leaves brackets unpaired and never throws, so it also serves for a file that does not compile.
Tokens tokenise(std::string_view source);

struct Include {
    std::string name;             // empty if a macro stands for it
    bool is_standard = false;     // in < and >
    bool opens_the_file = false;  // nothing but other includes comes before it
};
std::vector<Include> includes_in(std::string_view source);

// Fills in `partner`. Throws Unreadable if the brackets do not pair, or nest absurdly deep.
void pair_brackets(std::vector<Token>& tokens);

}  // namespace readers
