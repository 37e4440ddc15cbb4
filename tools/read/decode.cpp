#include "read/decode.h"

#include <algorithm>
#include <iostream>

#include "base/files.h"
#include "base/os.h"
#include "read/lines.h"
#include "read/size_limits.h"

namespace readers {
namespace {

// What Notepad and Excel save: UTF-8, UTF-16 with its byte-order mark, or else Windows-1252.
std::string as_utf8(std::string bytes) {
    if (base::starts_with(bytes, "\xFE\xFF")) {
        for (std::size_t i = 1; i < bytes.size(); i += 2) std::swap(bytes[i - 1], bytes[i]);
    }
    const bool is_utf16 = base::starts_with(bytes, "\xFF\xFE");
    if (!is_utf16 && base::is_utf8(bytes)) return bytes;
    const std::optional<std::string> text =
        base::to_utf8(bytes, is_utf16 ? base::Encoding::utf16_le : base::Encoding::windows_1252);
    if (!text)
        fail("the text is damaged, or is in an encoding that is not known. Save it as UTF-8");
    for (const std::string& line : is_utf16 ? base::Strings{} : base::lines_of(bytes)) {
        if (base::is_utf8(line) && any(line, [](unsigned char byte) { return byte > 127; }))
            fail("some of its lines are UTF-8 and some are not. Save all of it as UTF-8");
    }
    return *text;
}

}  // namespace

std::string decode(std::string bytes) {
    if (base::starts_with(bytes, "\x1F\x8B")) fail("it is compressed with gzip. Unpack it first");
    if (base::starts_with(bytes, "PK\3\4"))
        fail("it is a zip archive or a spreadsheet. Unpack it, or save it as CSV");
    std::string text = as_utf8(std::move(bytes));
    if (base::ends_with(text, "\x1A")) text.pop_back();  // the end mark of DOS
    // Line ends, byte-order marks, zero-width spaces and non-breaking spaces.
    for (const auto& [odd, plain] : {std::pair{"\r\n", "\n"},
                                     {"\r", "\n"},
                                     {"\xEF\xBB\xBF", ""},
                                     {"\xE2\x80\x8B", ""},
                                     {"\xC2\xA0", " "}})
        text = base::replace_all(std::move(text), odd, plain);
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        fail(1 + std::count(text.data(), text.data() + zero, '\n'),
             "there is a zero byte, so this is not a text file, or it is UTF-32 or UTF-16 with no "
             "byte-order mark. Save it as UTF-8");
    }
    return text;
}

std::string load(const std::string& file) {
    std::error_code unknown;
    if (base::fs::is_character_file(file, unknown))
        fail(file + " is a device, not a file. Give - to read standard input");
    const auto check_size = [&](std::uintmax_t size) {
        if (size > most_bytes)
            fail(file + " is too large: the limit is " + base::with_commas(most_bytes) + " bytes");
    };
    if (const auto size = base::fs::file_size(file, unknown); !unknown) check_size(size);
    std::string bytes =
        file == "-" ? base::read_stream(std::cin, most_bytes) : base::read_file(file, most_bytes);
    check_size(bytes.size());
    return bytes;
}

}  // namespace readers
