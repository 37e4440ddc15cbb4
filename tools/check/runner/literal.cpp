#include "runner/literal.h"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>

namespace runner {
namespace {

void skip_separators(std::string_view& text) {
    while (!text.empty() && (text[0] == ',' || (text[0] >= '\t' && text[0] <= ' ')))
        text.remove_prefix(1);
}

bool take(std::string_view& text, char symbol) {
    skip_separators(text);
    if (text.empty() || text[0] != symbol) return false;
    text.remove_prefix(1);
    return true;
}

void write_quoted(std::string& text, std::string_view word, char quote) {
    text += quote;
    for (const char letter : word) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte >= ' ' && byte <= '~' && letter != quote && letter != '\\') {
            text += letter;
        } else {
            text += {'\\', 'x', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16]};
        }
    }
    text += quote;
}

// What follows a backslash.
char take_escaped(std::string_view& text) {
    const std::size_t simple = std::string_view("\\\"'nt").find(text.substr(0, 1));
    unsigned char byte = simple < 5 ? "\\\"'\n\t"[simple] : 0;
    const char* end = text.data() + 1;
    if (text.size() > 2 && text[0] == 'x') end = std::from_chars(end, end + 2, byte, 16).ptr;
    if (text.empty() || (simple > 4 && end != text.data() + 3))
        throw BadLiteral(R"(one of \\ \" \' \n \t \xNN)", text);
    text.remove_prefix(end - text.data());
    return static_cast<char>(byte);
}

std::string read_quoted(std::string_view& text, const char* expected) {
    const char quote = take(text, '"') ? '"' : take(text, '\'') ? '\'' : '\0';
    const std::string_view before = text;
    std::string word;
    while (quote != '\0' && !text.empty()) {
        const char letter = text[0];
        text.remove_prefix(1);
        if (letter == quote) return word;
        word += letter == '\\' ? take_escaped(text) : letter;
    }
    throw BadLiteral(expected, before);
}

}  // namespace

std::string BadLiteral::in(std::string_view whole) const {
    const std::size_t at = whole.size() - left;
    return "cannot read that input: expected " + std::string(what()) +
           (left == 0 ? " at its end."
                      : " at character " + std::to_string(at + 1) + ", where it has " +
                            std::string(whole.substr(at, 20)) + (left > 20 ? "..." : "."));
}

bool take(std::string_view& text, std::string_view word) {
    skip_separators(text);
    if (text.substr(0, word.size()) != word) return false;
    text.remove_prefix(word.size());
    return true;
}

char take_opening(std::string_view& text, const char* expected) {
    if (take(text, '{')) return '}';
    if (take(text, '[')) return ']';
    throw BadLiteral(expected, text);
}

bool take_closing(std::string_view& text, char bracket) {
    if (take(text, bracket)) return true;
    if (text.empty()) throw BadLiteral(bracket == '}' ? "}" : "]", text);
    return false;
}

void take_name(std::string_view& text) {
    skip_separators(text);
    const std::size_t sign = text.find_first_of("=,{[\"'");
    if (sign != std::string_view::npos && text[sign] == '=') text.remove_prefix(sign + 1);
}

void take_end(std::string_view text) {
    skip_separators(text);
    if (!text.empty()) throw BadLiteral("no more arguments", text);
}

std::size_t flat_length(std::string_view text) {
    std::size_t commas = 0;
    for (std::size_t i = 0; i < text.size() && text[i] != '{' && text[i] != '['; ++i) {
        if (text[i] == '}' || text[i] == ']') return i == 0 ? 0 : commas + 1;
        commas += text[i] == ',' ? 1 : 0;
    }
    return 0;
}

template <>
void PlainLiteral<long long>::write(std::string& text, const long long& value) {
    char digits[24];
    // One at a time, since append() is a call into the library, and a sanitizer checks those.
    const char* const end = std::to_chars(digits, digits + sizeof digits, value).ptr;
    for (const char* digit = digits; digit != end; ++digit) text += *digit;
}

template <>
long long PlainLiteral<long long>::read(std::string_view& text) {
    take(text, '+');
    long long number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc()) throw BadLiteral("a whole number", text);
    text.remove_prefix(end - text.data());
    return number;
}

template <>
void PlainLiteral<double>::write(std::string& text, const double& value) {
    char digits[32];
    text.append(digits, std::snprintf(digits, sizeof digits, "%.15g", value));
}

template <>
double PlainLiteral<double>::read(std::string_view& text) {
    skip_separators(text);
    const std::string digits(text.substr(0, 64));
    char* end = nullptr;
    const double number = std::strtod(digits.c_str(), &end);
    if (end == digits.c_str()) throw BadLiteral("a number", text);
    text.remove_prefix(end - digits.c_str());
    return number;
}

template <>
void PlainLiteral<bool>::write(std::string& text, const bool& value) {
    text += value ? "true" : "false";
}

template <>
bool PlainLiteral<bool>::read(std::string_view& text) {
    if (take(text, "true") || take(text, '1')) return true;
    if (take(text, "false") || take(text, '0')) return false;
    throw BadLiteral("true or false", text);
}

template <>
void PlainLiteral<char>::write(std::string& text, const char& value) {
    write_quoted(text, {&value, 1}, '\'');
}

template <>
char PlainLiteral<char>::read(std::string_view& text) {
    skip_separators(text);
    const std::string_view before = text;
    const std::string word = read_quoted(text, "one character in quotes");
    if (word.size() != 1) throw BadLiteral("one character in quotes", before);
    return word[0];
}

template <>
void PlainLiteral<std::string>::write(std::string& text, const std::string& value) {
    write_quoted(text, value, '"');
}

template <>
std::string PlainLiteral<std::string>::read(std::string_view& text) {
    return read_quoted(text, "a string in double quotes");
}

// Most of a large input is lists of ints, and a block at a time is four times as fast.
template <>
void Literal<Ints>::write(std::string& text, const Ints& items) {
    char block[256];
    block[0] = '{';
    char* end = block + 1;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (end > block + sizeof block - 16) text.append(block, std::exchange(end, block) - block);
        if (i > 0) end = std::copy_n(", ", 2, end);
        end = std::to_chars(end, end + 11, items[i]).ptr;
    }
    *end++ = '}';
    text.append(block, end - block);
}

template struct Literal<Ints>;
template struct Literal<Lists>;
template struct Literal<Strings>;
template struct Literal<Pairs>;

}  // namespace runner
