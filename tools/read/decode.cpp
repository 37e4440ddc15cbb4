#include "read/decode.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <string_view>
#include <utility>

#include "read/lines.h"
#include "read/size_limits.h"

namespace input {
namespace {

using namespace std::string_view_literals;

void append_utf8(std::string& text, char32_t code) {
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(more == 0 ? code : (0xFF80U >> more) | (code >> (6 * more)));
    for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

// `width` is the bytes in a unit: 2 for UTF-16 and 4 for UTF-32.
std::string from_wide(std::string_view bytes, std::size_t width, bool big_endian) {
    std::string text;
    const auto refuse = [&] {
        fail(1 + std::count(text.begin(), text.end(), '\n'),
             "the UTF-" + std::to_string(8 * width) + " text is damaged or cut short");
    };
    const auto take = [&] {
        if (bytes.size() < width) refuse();
        char32_t unit = 0;
        for (std::size_t i = 0; i < width; ++i) {
            unit = unit << 8 | static_cast<unsigned char>(bytes[big_endian ? i : width - 1 - i]);
        }
        bytes.remove_prefix(width);
        return unit;
    };
    while (!bytes.empty()) {
        char32_t code = take();
        if (code >> 10 == 0xD800 >> 10) {
            const char32_t low = take();
            if (low >> 10 != 0xDC00 >> 10) refuse();
            code = 0x10000 + ((code & 0x3FF) << 10) + (low & 0x3FF);
        }
        if (code > 0x10FFFF || code >> 10 == 0xDC00 >> 10) refuse();
        append_utf8(text, code);
    }
    return text;
}

std::string without_wide_encoding(std::string bytes) {
    if (base::starts_with(bytes, "\xFF\xFE\0\0"sv)) return from_wide(bytes, 4, false);
    if (base::starts_with(bytes, "\0\0\xFE\xFF"sv)) return from_wide(bytes, 4, true);
    if (base::starts_with(bytes, "\xFF\xFE")) return from_wide(bytes, 2, false);
    if (base::starts_with(bytes, "\xFE\xFF")) return from_wide(bytes, 2, true);
    // With no byte-order mark, UTF-16 shows as a zero beside most bytes, always on the same side.
    const std::size_t sample = std::min<std::size_t>(bytes.size(), 1000);
    std::size_t zeros[2] = {0, 0};
    for (std::size_t i = 0; i < sample; ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
    if (zeros[0] == 0 && zeros[1] > sample / 4) return from_wide(bytes, 2, false);
    if (zeros[1] == 0 && zeros[0] > sample / 4) return from_wide(bytes, 2, true);
    // In other alphabets, the line ends still show it.
    for (std::size_t i = 0; bytes.size() % 2 == 0 && i + 1 < sample; i += 2) {
        const bool big_endian = bytes[i] == '\0';
        if (bytes[i + (big_endian ? 0 : 1)] == '\0' && bytes[i + (big_endian ? 1 : 0)] == '\n')
            return from_wide(bytes, 2, big_endian);
    }
    return bytes;
}

bool is_utf8(std::string_view text) {
    int owed = 0;
    for (const unsigned char byte : text) {
        if ((owed > 0) != (byte >> 6 == 2) || byte == 0xC0 || byte == 0xC1 || byte > 0xF4) {
            return false;
        }
        owed = owed > 0 ? owed - 1 : byte >= 0xF0 ? 3 : byte >= 0xE0 ? 2 : byte >= 0xC0 ? 1 : 0;
    }
    return owed == 0;
}

std::string from_windows_1252(std::string_view bytes) {
    // Bytes 0x80 to 0x9F. Every other byte is its own code point.
    static constexpr char16_t special[] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
    std::string text;
    for (const unsigned char byte : bytes) {
        append_utf8(text, byte >= 0x80 && byte < 0xA0 ? special[byte - 0x80] : byte);
    }
    return text;
}

// Appends a line. Each is judged alone, because a file may have been edited in two programs.
void append_decoded(std::string& text, std::string_view bytes) {
    const std::string line = is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
    for (std::string_view rest = line; !rest.empty();) {
        if (base::starts_with(rest, "\xEF\xBB\xBF") || base::starts_with(rest, "\xE2\x80\x8B")) {
            rest.remove_prefix(3);  // a byte-order mark or a zero-width space
        } else if (base::starts_with(rest, "\xC2\xA0")) {
            text += ' ';
            rest.remove_prefix(2);
        } else {
            text += rest.front();
            rest.remove_prefix(1);
        }
    }
}

}  // namespace

std::string decode(std::string bytes) {
    if (base::starts_with(bytes, "\x1F\x8B")) fail("it is compressed with gzip. Unpack it first");
    if (base::starts_with(bytes, "PK\3\4")) {
        fail("it is a zip archive or a spreadsheet. Unpack it, or save it as CSV");
    }
    bytes = without_wide_encoding(std::move(bytes));
    if (base::ends_with(bytes, "\x1A")) bytes.pop_back();  // the end mark of DOS

    std::string text;
    text.reserve(bytes.size());
    long long line = 1;
    for (std::size_t from = 0; from < bytes.size(); ++line) {
        std::size_t end = from;
        bool ascii = true;
        for (; end < bytes.size() && bytes[end] != '\n' && bytes[end] != '\r'; ++end) {
            if (bytes[end] == '\0') fail(line, "there is a zero byte, so this is not a text file");
            ascii = ascii && static_cast<unsigned char>(bytes[end]) < 0x80;
        }
        if (ascii) {
            text.append(bytes, from, end - from);
        } else {
            append_decoded(text, std::string_view(bytes).substr(from, end - from));
        }
        if (end < bytes.size()) text += '\n';
        from = end + (bytes.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
    return text;
}

std::string load(const std::string& file) {
    std::error_code unknown;
    if (std::filesystem::is_directory(file, unknown)) fail("it is a folder, not a file");
    const auto close = [](std::FILE* opened) { std::fclose(opened); };
    const std::unique_ptr<std::FILE, decltype(close)> opened(
        file == "-" ? nullptr : std::fopen(file.c_str(), "rb"), close);
    std::FILE* const in = file == "-" ? stdin : opened.get();
    if (in == nullptr) fail(std::string("cannot read it: ") + std::strerror(errno));

    std::string bytes;
    const auto size = static_cast<long long>(std::filesystem::file_size(file, unknown));
    if (!unknown) {
        check_limit(0, size, most_bytes, "bytes");
        bytes.reserve(size);
    }
    char block[1 << 16];
    while (const std::size_t count = std::fread(block, 1, sizeof block, in)) {
        bytes.append(block, count);
        check_limit(0, static_cast<long long>(bytes.size()), most_bytes, "bytes");
        // No encoding has this many zeros in a row, so decode() will refuse it: stop early.
        if (base::starts_with({block, count}, "\0\0\0\0\0\0\0\0"sv)) break;
    }
    if (std::ferror(in) != 0) fail(std::string("cannot read it: ") + std::strerror(errno));
    return bytes;
}

}  // namespace input
