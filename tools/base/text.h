// Small operations on UTF-8 text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace base {

using Strings = std::vector<std::string>;

bool starts_with(std::string_view text, std::string_view prefix);
bool ends_with(std::string_view text, std::string_view suffix);
bool contains(std::string_view text, std::string_view part);
inline bool is_one_of(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}
// Whether `word` is one of the space-separated `words`.
bool is_one_of(std::string_view word, std::string_view words);
std::string lower(std::string_view text);  // of A to Z
std::string_view trim(std::string_view text);
std::string replace_all(std::string text, std::string_view from, std::string_view to);

Strings split(std::string_view text, char separator);
// Splits at LF or CRLF. A final line end does not add an empty line.
Strings lines_of(std::string_view text);
std::string join(const Strings& parts, std::string_view separator);
// Breaks at spaces into lines of at most `width` bytes.
Strings wrap(std::string_view text, std::size_t width);
std::string pad(std::string text, std::size_t width);
// At most `width` bytes, ending in "..." if something was cut. Never splits a character.
std::string shorten(std::string text, std::size_t width);

std::string with_commas(long long number);
// "1 cell", "2,000 cells". `plural` is for nouns that do not just add an s.
std::string count_of(long long number, const std::string& noun, const std::string& plural = "");

// The candidate that is the fewest typing slips from `word`; empty if there are no candidates.
std::string nearest(std::string_view word, const Strings& candidates);

bool is_utf8(std::string_view text);
// Without the byte-order mark that Windows editors put before UTF-8.
std::string_view without_mark(std::string_view text);

// Text that someone else wrote goes through one of these on its way out. All three turn control
// characters (but not line feeds) and broken UTF-8 into \xNN, so it cannot steer a terminal.
std::string printable(std::string_view text);
std::string xml_escaped(std::string_view text);
std::string json_quoted(std::string_view text);

}  // namespace base
