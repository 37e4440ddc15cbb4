// A bitmap to put inside an SVG, for a wave with too many cells to draw one by one.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace draw {

// A PNG as a data: URL. `pixels` has a byte for each, row by row: an index into `palette`, which
// has up to 256 colours as 0xRRGGBB. Nothing is compressed, so the size is 4/3 bytes a pixel.
std::string png_data_url(const std::string& pixels, int width,
                         const std::vector<std::uint32_t>& palette);

// The checksum of a chunk.
std::uint32_t crc32(const std::string& bytes);

}  // namespace draw
