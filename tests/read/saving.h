// The ways in which people's programs save a text, and a way to see a refusal.
#pragma once

#include <random>
#include <string>

#include "base/error.h"
#include "base/text.h"

// The message of the UserError that `action` throws.
template <typename Action>
std::string refusal(Action action) {
    try {
        action();
    } catch (const base::UserError& error) {
        return error.what();
    }
    return "(accepted)";
}

// `text` is Latin-1 with LF line ends. It comes back with other margins, line ends and encoding.
inline std::string saved_somehow(const std::string& text, std::mt19937& random) {
    const std::string line_end = base::Strings{"\n", "\r\n", "\r"}[random() % 3];
    const bool untidy = random() % 2 == 0;
    std::string latin1;
    for (const std::string& line : base::lines_of(text)) {
        if (untidy && random() % 4 == 0) latin1 += line_end;
        latin1 += line + std::string(untidy ? random() % 3 : 0, ' ') + line_end;
    }
    if (random() % 2 == 0) latin1.resize(latin1.size() - line_end.size());

    enum { windows_1252, utf8, utf8_marked, utf16_little, utf16_big };
    const auto encoding = random() % 5;
    std::string bytes = base::Strings{"", "", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}[encoding];
    for (const char c : latin1) {
        const auto code = static_cast<unsigned char>(c);
        if (encoding == utf16_big) bytes += '\0';
        if ((encoding == utf8 || encoding == utf8_marked) && code >= 0x80) {
            bytes += {static_cast<char>(0xC0 | code >> 6), static_cast<char>(0x80 | (code & 0x3F))};
        } else {
            bytes += c;
        }
        if (encoding == utf16_little) bytes += '\0';
    }
    return bytes;
}
