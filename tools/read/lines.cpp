#include "read/lines.h"

#include <algorithm>

#include "base/error.h"

namespace readers {

std::optional<Line> Lines::next() {
    if (rest_.empty()) return std::nullopt;
    const Line line{++number_, rest_.substr(0, rest_.find('\n'))};
    rest_.remove_prefix(std::min(line.text.size() + 1, rest_.size()));
    return line;
}

std::optional<Line> Lines::next_filled() {
    while (const auto line = next()) {
        const std::string_view text = base::trim(line->text);
        if (!text.empty()) return Line{line->number, text};
    }
    return std::nullopt;
}

void fail(long long line, const std::string& cause) {
    throw base::UserError(line > 0 ? line_name(line) + ": " + cause : cause);
}

void fail(const std::string& cause) {
    fail(0, cause);
}

void check_limit(long long line, long long count, long long most, const char* things) {
    if (count > most)
        fail(line, "too large: the limit is " + base::with_commas(most) + ' ' + things);
}

std::string line_name(long long line) {
    return "line " + std::to_string(line);
}

std::string cite(std::string_view text) {
    return '"' + base::replace_all(base::shorten(std::string(text.substr(0, 99)), 60), "\n", " ") +
           '"';
}

std::string_view character_at(std::string_view text, std::size_t at) {
    std::size_t end = at + 1;
    while (end < text.size() && static_cast<unsigned char>(text[end]) >> 6 == 2) ++end;
    return text.substr(at, end - at);
}

bool is_made_of(std::string_view text, std::string_view set) {
    return std::all_of(text.begin(), text.end(), [&](char c) { return is_one_of(c, set); });
}

bool has_any(std::string_view text, std::string_view parts) {
    return any(tokens(parts), [&](std::string_view part) { return base::contains(text, part); });
}

std::optional<long long> whole_number(std::string_view text) {
    if (text.empty()) return std::nullopt;
    constexpr long long huge = 1'000'000'000'000'000'000;
    long long number = 0;
    for (const char c : text) {
        if (!is_digit(c)) return std::nullopt;
        number = number >= huge / 10 ? huge : number * 10 + (c - '0');
    }
    return number;
}

bool is_number(std::string_view text) {
    if (whole_number(text)) return true;
    return !text.empty() && !is_letter(text.front()) && !is_letter(text.back()) &&
           is_made_of(text, "0123456789+-.,eE") && std::any_of(text.begin(), text.end(), is_digit);
}

Views tokens(std::string_view text, std::string_view separators) {
    Views pieces;
    std::size_t from = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at < text.size() && !is_one_of(text[at], separators)) continue;
        if (at > from) pieces.push_back(text.substr(from, at - from));
        from = at + 1;
    }
    return pieces;
}

}  // namespace readers
