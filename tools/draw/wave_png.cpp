#include "draw/wave_png.h"

#include <algorithm>

namespace draw {
namespace {

std::string big_endian(std::uint32_t number) {
    std::string bytes;
    for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
    return bytes;
}

std::string chunk(const char* type, const std::string& data) {
    const std::string body = type + data;
    return big_endian(data.size()) + body + big_endian(crc32(body));
}

// A zlib stream of "stored" blocks.
std::string zlib_stream(const std::string& data) {
    std::string stream = "\x78\x01";
    for (std::size_t at = 0; at < data.size(); at += 0xFFFF) {
        const std::size_t size = std::min<std::size_t>(0xFFFF, data.size() - at);
        stream += static_cast<char>(at + size == data.size());
        for (const std::size_t byte : {size, size >> 8, ~size, ~size >> 8})
            stream += static_cast<char>(byte);
        stream.append(data, at, size);
    }
    std::uint32_t sum = 1;
    std::uint32_t sum_of_sums = 0;
    for (const unsigned char byte : data) {
        sum = (sum + byte) % 65521;
        sum_of_sums = (sum_of_sums + sum) % 65521;
    }
    return stream + big_endian(sum_of_sums << 16 | sum);
}

std::string base64(const std::string& bytes) {
    const char* const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < count; ++i)
            bits |= static_cast<unsigned char>(bytes[at + i]) << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= count ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

}  // namespace

std::uint32_t crc32(const std::string& bytes) {
    std::uint32_t crc = ~0U;
    for (const unsigned char byte : bytes) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xEDB88320U;
    }
    return ~crc;
}

std::string png_data_url(const std::string& pixels, int width,
                         const std::vector<std::uint32_t>& palette) {
    std::string colours;
    for (const std::uint32_t colour : palette) colours += big_endian(colour).substr(1);
    std::string rows;  // each starts with its filter, which is none
    for (std::size_t at = 0; at < pixels.size(); at += width)
        rows += '\0' + pixels.substr(at, width);
    const std::string eight_bit_indexed{8, 3, 0, 0, 0};
    const std::string header =
        big_endian(width) + big_endian(pixels.size() / width) + eight_bit_indexed;
    return "data:image/png;base64," +
           base64("\x89PNG\r\n\x1A\n" + chunk("IHDR", header) + chunk("PLTE", colours) +
                  chunk("IDAT", zlib_stream(rows)) + chunk("IEND", ""));
}

}  // namespace draw
