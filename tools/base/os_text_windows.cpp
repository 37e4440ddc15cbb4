#include <windows.h>

#include <cstdint>

#include "base/os.h"

namespace base {

// Windows converts only by way of its own wide text, which is UTF-16.
std::optional<std::string> to_utf8(std::string bytes, Encoding encoding) {
    const int size = static_cast<int>(bytes.size());
    std::wstring wide(encoding == Encoding::utf16_le ? size / 2 : size, L'\0');
    if (encoding == Encoding::utf16_le && size % 2 != 0) return std::nullopt;
    if (encoding == Encoding::utf16_le) bytes.copy(reinterpret_cast<char*>(wide.data()), size);
    if (encoding == Encoding::windows_1252)
        MultiByteToWideChar(1252, 0, bytes.data(), size, wide.data(), size);
    std::string text(3 * wide.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide.data(),
                                    static_cast<int>(wide.size()), text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr));
    return text.empty() ? std::nullopt : std::optional(std::move(text));
}

}  // namespace base
