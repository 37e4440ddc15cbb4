#include "base/text.h"

#include <algorithm>
#include <numeric>

namespace base {
namespace {

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

struct Character {
    char32_t code = 0;
    std::size_t length = 0;  // in bytes; 0 if they are not UTF-8
};

Character first_character(std::string_view text) {
    const auto first = static_cast<unsigned char>(text[0]);
    if (first < 0x80) return {first, 1};
    const std::size_t length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
    if (first < 0xC2 || first > 0xF4 || text.size() < length) return {};
    char32_t code = first & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        if (!continues_character(text[i])) return {};
        code = code << 6 | (static_cast<unsigned char>(text[i]) & 0x3FU);
    }
    const char32_t lowest = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
    if (code < lowest || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return {};
    return {code, length};
}

// The length of the character that `text` starts with, or 0 if it is not safe to show.
std::size_t safe_length(std::string_view text) {
    const auto [code, length] = first_character(text);
    const bool controls = (code < 0x20 && code != '\n') || (code >= 0x7F && code < 0xA0);
    const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return controls || reorders || code == 0xFFFE || code == 0xFFFF ? 0 : length;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t swapped = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({swapped, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

bool starts_with(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

bool ends_with(std::string_view text, std::string_view suffix) {
    return text.size() >= suffix.size() && text.substr(text.size() - suffix.size()) == suffix;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool is_one_of(std::string_view word, std::string_view words) {
    if (word.empty() || word.find(' ') != std::string_view::npos) return false;
    for (std::size_t at = words.find(word); at != words.npos; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
            return true;
        }
    }
    return false;
}

std::string lower(std::string_view text) {
    std::string small(text);
    for (char& c : small) {
        if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    }
    return small;
}

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    std::string changed;
    std::size_t done = 0;
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
        changed.append(text, done, at - done) += to;
        done = at + from.size();
    }
    if (done == 0) return text;
    return changed.append(text, done);
}

Strings split(std::string_view text, char separator) {
    Strings parts;
    for (std::size_t from = 0; from <= text.size();) {
        const std::size_t end = std::min(text.find(separator, from), text.size());
        parts.emplace_back(text.substr(from, end - from));
        from = end + 1;
    }
    return parts;
}

Strings lines_of(std::string_view text) {
    Strings lines = split(text, '\n');
    if (lines.back().empty()) lines.pop_back();
    for (std::string& line : lines) {
        if (ends_with(line, "\r")) line.pop_back();
    }
    return lines;
}

std::string join(const Strings& parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) text += separator;
        text += parts[i];
    }
    return text;
}

Strings wrap(std::string_view text, std::size_t width) {
    Strings lines;
    for (const std::string& word : split(text, ' ')) {
        if (lines.empty() || lines.back().size() + 1 + word.size() > width) {
            lines.push_back(word);
        } else {
            lines.back() += ' ' + word;
        }
    }
    return lines;
}

std::string pad(std::string text, std::size_t width) {
    if (text.size() < width) text.resize(width, ' ');
    return text;
}

std::string shorten(std::string text, std::size_t width) {
    if (text.size() <= width) return text;
    std::size_t keep = width > 3 ? width - 3 : 0;
    while (keep > 0 && continues_character(text[keep])) --keep;
    text.resize(keep);
    return text + "...";
}

std::string with_commas(long long number) {
    std::string digits = std::to_string(number);
    for (int at = static_cast<int>(digits.size()) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
        digits.insert(at, ",");
    }
    return digits;
}

std::string count_of(long long number, const std::string& noun, const std::string& plural) {
    return with_commas(number) + ' ' + (number == 1 ? noun : plural.empty() ? noun + 's' : plural);
}

std::string nearest(std::string_view word, const Strings& candidates) {
    std::string best;
    std::size_t fewest = std::string::npos;
    for (const std::string& candidate : candidates) {
        const std::size_t slips = edit_distance(word, candidate);
        if (slips < fewest) {
            fewest = slips;
            best = candidate;
        }
    }
    return best;
}

std::string_view without_mark(std::string_view text) {
    return text.substr(starts_with(text, "\xEF\xBB\xBF") ? 3 : 0);
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t length = first_character(text).length;
        if (length == 0) return false;
        text.remove_prefix(length);
    }
    return true;
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t length = safe_length(text);
        const auto byte = static_cast<unsigned char>(text[0]);
        if (length > 0) {
            shown += text.substr(0, length);
        } else if (byte == '\t') {
            shown += ' ';
        } else {
            shown += {'\\', 'x', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16]};
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return shown;
}

std::string xml_escaped(std::string_view text) {
    std::string escaped = replace_all(printable(text), "&", "&amp;");
    escaped = replace_all(replace_all(escaped, "<", "&lt;"), ">", "&gt;");
    return replace_all(replace_all(escaped, "\"", "&quot;"), "'", "&#39;");
}

std::string json_quoted(std::string_view text) {
    std::string escaped = replace_all(printable(text), "\\", "\\\\");
    escaped = replace_all(replace_all(escaped, "\"", "\\\""), "\n", "\\n");
    return '"' + replace_all(escaped, "<", "\\u003c") + '"';
}

}  // namespace base
