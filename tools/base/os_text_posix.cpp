#include <iconv.h>

#include "base/os.h"

namespace base {

std::optional<std::string> to_utf8(std::string bytes, Encoding encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding == Encoding::utf16_le ? "UTF-16LE" : "CP1252");
    std::string text(3 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &in, &left, &out, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return left == 0 ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace base
