// What all the readers share: numbered lines, small tests on text, and how they refuse.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace readers {

using base::Strings;
using Views = std::vector<std::string_view>;

struct Line {
    long long number = 0;  // from 1, as an editor counts
    std::string_view text;
};

// Walks through decoded text. A copy is a bookmark.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    std::optional<Line> next();
    // The next line that is not blank, trimmed.
    std::optional<Line> next_filled();

private:
    std::string_view rest_;
    long long number_ = 0;
};

// Each throws a UserError. Line 0 stands for the whole file.
[[noreturn]] void fail(long long line, const std::string& cause);
[[noreturn]] void fail(const std::string& cause);
void check_limit(long long line, long long count, long long most, const char* things);

std::string line_name(long long line);  // "line 12"
// A short piece of the file in quotes, for a message.
std::string cite(std::string_view text);
// The whole UTF-8 character that starts at `at`.
std::string_view character_at(std::string_view text, std::size_t at);

inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
inline bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
template <typename Items, typename Test>
bool any(const Items& items, Test test) {
    return std::any_of(items.begin(), items.end(), test);
}
inline bool is_among(std::string_view word, const Views& words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}
// Whether `text` contains one of `parts`, which have spaces between them.
bool has_any(std::string_view text, std::string_view parts);
bool is_made_of(std::string_view text, std::string_view set);
using base::is_one_of;
using base::lower;

// Digits alone. One too large to hold comes back as 10^18, which is past every limit.
std::optional<long long> whole_number(std::string_view text);
// Also with a sign, an exponent, or a decimal point or comma.
bool is_number(std::string_view text);

// The pieces between runs of `separators`.
Views tokens(std::string_view text, std::string_view separators = " \t");

}  // namespace readers
