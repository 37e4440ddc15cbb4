#include "draw/wave.h"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <locale>
#include <sstream>

#include "base/text.h"
#include "draw/wave_png.h"

namespace draw {
namespace {

// The palette has the shades of the wave, from near to far, and then two more.
constexpr int shades = 64;
constexpr int unreached_shade = shades;
constexpr int wall_shade = shades + 1;
constexpr const char* route_colour = "#c2200e";
constexpr int margin = 20;
constexpr int top = 62;

std::vector<std::uint32_t> wave_palette() {
    const std::uint32_t stops[] = {0xFFF3B0, 0xA5DFB2, 0x62BFD6, 0x8A8FE0};
    std::vector<std::uint32_t> palette;
    for (int shade = 0; shade < shades; ++shade) {
        const int stop = shade * 3 / shades;
        const std::uint32_t part = shade * 3 % shades;
        std::uint32_t colour = 0;
        for (const int shift : {16, 8, 0}) {
            const std::uint32_t from = stops[stop] >> shift & 255;
            const std::uint32_t to = stops[stop + 1] >> shift & 255;
            colour |= (from * (shades - part) + to * part) / shades << shift;
        }
        palette.push_back(colour);
    }
    palette.insert(palette.end(), {0xFFFFFF, 0x2B3240});
    return palette;
}

std::string fill_of(int shade) {
    static const std::vector<std::uint32_t> palette = wave_palette();
    char text[16];
    std::snprintf(text, sizeof text, "#%06x", static_cast<unsigned>(palette[shade]));
    return text;
}

int shade_of(int dist, int farthest) {
    if (dist < 0) return dist == MazeWave::wall ? wall_shade : unreached_shade;
    return static_cast<int>(1LL * dist * (shades - 1) / std::max(farthest, 1));
}

class Page {
public:
    Page(double width, double height, const std::string& title, const std::string& subtitle) {
        out.imbue(std::locale::classic());
        out << "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='" << width << "' height='"
            << height << "' viewBox='0 0 " << width << ' ' << height
            << "' font-family='sans-serif' fill='#1c2230'>\n"
            << "<title>" << base::xml_escaped(title) << "</title>\n";
        box(0, 0, width, height, unreached_shade);
        text(margin, 24, base::shorten(title, 70), "font-size='16' font-weight='bold'");
        text(margin, 44, subtitle);
    }

    void box(double x, double y, double width, double height, int shade, const char* style = "") {
        out << "<rect x='" << x << "' y='" << y << "' width='" << width << "' height='" << height
            << "' fill='" << fill_of(shade) << "' " << style << "/>\n";
    }

    void text(double x, double y, const std::string& words, const char* style = "font-size='13'") {
        out << "<text x='" << x << "' y='" << y << "' " << style << '>' << base::xml_escaped(words)
            << "</text>\n";
    }

    std::string finish() { return out.str() + "</svg>\n"; }

    std::ostringstream out;
};

// The maze as it is drawn: in pixels, each of which stands for a square block of cells.
struct Bitmap {
    Bitmap(const MazeWave& wave, int farthest)
        : cols(wave.cols),
          block((std::max(wave.rows, wave.cols) + 1023) / 1024),
          width((wave.cols + block - 1) / block),
          height((wave.rows + block - 1) / block),
          pixels(static_cast<std::size_t>(width) * height, wall_shade) {
        // The wave wins over walls, so that narrow corridors do not vanish.
        for (int cell = 0; cell < wave.rows * wave.cols; ++cell) {
            char& pixel = pixels[y(cell) * width + x(cell)];
            pixel = std::min(pixel, static_cast<char>(shade_of(wave.dist[cell], farthest)));
        }
    }

    int x(int cell) const { return cell % cols / block; }
    int y(int cell) const { return cell / cols / block; }

    int cols;
    int block;
    int width;
    int height;
    std::string pixels;
};

// Each pixel is drawn to once at most, which bounds the size however the route winds.
std::string route_path(const std::vector<int>& route, const Bitmap& bitmap) {
    std::string path;
    std::vector<bool> drawn(bitmap.pixels.size());
    int pen_x = -2;
    int pen_y = -2;
    for (const int cell : route) {
        const int x = bitmap.x(cell);
        const int y = bitmap.y(cell);
        if (drawn[y * bitmap.width + x]) continue;
        drawn[y * bitmap.width + x] = true;
        const int dx = x - pen_x;
        const int dy = y - pen_y;
        if (dx * dx + dy * dy == 1) {
            path += dx != 0 ? 'h' + std::to_string(dx) : 'v' + std::to_string(dy);
        } else {
            path += 'm' + std::to_string(path.empty() ? x : dx) + ' ' +
                    std::to_string(path.empty() ? y : dy);
        }
        pen_x = x;
        pen_y = y;
    }
    return path;
}

void draw_cells(Page& page, const Bitmap& bitmap) {
    if (bitmap.pixels.size() > 5000) {
        page.out << "<image width='" << bitmap.width << "' height='" << bitmap.height
                 << "' style='image-rendering:pixelated' href='"
                 << png_data_url(bitmap.pixels, bitmap.width, wave_palette()) << "'/>\n";
        return;
    }
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            page.box(x, y, 1, 1, bitmap.pixels[y * bitmap.width + x],
                     "shape-rendering='crispEdges'");
        }
    }
}

void draw_key(Page& page, double y, int farthest) {
    page.text(margin, y + 12, "0");
    for (int shade = 0; shade < shades; ++shade) page.box(34 + 2 * shade, y, 2.5, 14, shade);
    page.text(168, y + 12, base::count_of(farthest, "move") + " from S");
    page.box(350, y, 14, 14, wall_shade);
    page.text(370, y + 12, "wall");
    page.box(420, y, 14, 14, unreached_shade, "stroke='#777'");
    page.text(440, y + 12, "not reached");
    page.out << "<path d='M535 " << y + 7 << "h22' stroke-width='3' stroke='" << route_colour
             << "'/>\n";
    page.text(563, y + 12, "route");
}

}  // namespace

std::string maze_wave_svg(const MazeWave& wave, const std::string& title) {
    const int farthest = *std::max_element(wave.dist.begin(), wave.dist.end());
    const Bitmap bitmap(wave, farthest);
    const int zoom = std::min(40, 1024 / std::max(bitmap.width, bitmap.height));
    const int bottom = top + bitmap.height * zoom;
    Page page(std::max(680, bitmap.width * zoom + 2 * margin), bottom + 46, title,
              wave.route.empty() ? "The course's wave from S. It never reaches E."
                                 : "The course's wave from S, and its route to E.");

    page.out << "<g transform='translate(" << margin << ' ' << top << ") scale(" << zoom << ")'>\n";
    draw_cells(page, bitmap);
    page.out << "<path transform='translate(.5 .5)' fill='none' stroke-linejoin='round' stroke='"
             << route_colour << "' stroke-width='"
             << std::max(0.12, (wave.route.size() > 20'000 ? 0.6 : 2.5) / zoom) << "' d='"
             << route_path(wave.route, bitmap) << "'/>\n</g>\n";
    page.box(margin, top, bitmap.width * zoom, bitmap.height * zoom, wall_shade,
             "fill-opacity='0' stroke='#777'");

    const auto label = [&](int cell, const std::string& words, int radius, const char* disc,
                           const char* style) {
        const double x = margin + (bitmap.x(cell) + 0.5) * zoom;
        const double y = top + (bitmap.y(cell) + 0.5) * zoom;
        if (radius > 0) {
            page.out << "<circle cx='" << x << "' cy='" << y << "' r='" << radius << "' fill='"
                     << disc << "' stroke='" << route_colour << "' stroke-width='2'/>\n";
        }
        page.text(x, y + 4, words, style);
    };
    for (int cell = 0; zoom >= 24 && cell < wave.rows * wave.cols; ++cell) {
        const int dist = wave.dist[cell];
        if (dist < 0 || dist % wave.steps_per_move != 0) continue;
        const bool on_route =
            dist < static_cast<int>(wave.route.size()) && wave.route[dist] == cell;
        label(cell, std::to_string(dist / wave.steps_per_move), on_route ? 11 : 0, "#fff",
              "font-size='11' text-anchor='middle'");
    }
    const char* const bold = "font-size='13' font-weight='bold' text-anchor='middle' fill='#fff'";
    label(wave.goal, "E", 11, route_colour, bold);
    label(wave.start, "S", 11, route_colour, bold);
    draw_key(page, bottom + 18, farthest / wave.steps_per_move);
    return page.finish();
}

std::string network_wave_svg(const std::vector<int>& dist, const std::vector<std::string>& route,
                             const std::string& title) {
    const int farthest = *std::max_element(dist.begin(), dist.end());
    std::vector<long long> count(farthest + 1);
    for (const int hops : dist) {
        if (hops >= 0) ++count[hops];
    }
    const long long largest = *std::max_element(count.begin(), count.end());
    const int bars = std::min(farthest + 1, 500);
    Page page(860, top + 26 * bars + 46, title,
              "The course's wave: how many are at each number of hops from the start." +
                  std::string(route.empty() ? "" : " The route is on the right."));
    const int stops = std::min(bars, static_cast<int>(route.size()));
    for (int hops = 0; hops < bars; ++hops) {
        const int y = top + 26 * hops;
        const double length =
            2 + 300.0 * static_cast<double>(count[hops]) / static_cast<double>(largest);
        page.text(44, y + 16, std::to_string(hops), "font-size='13' text-anchor='end'");
        page.box(54, y + 2, length, 20, shade_of(hops, farthest),
                 "stroke='#777' stroke-width='.5'");
        page.text(60 + length, y + 16, base::with_commas(count[hops]));
        if (hops >= stops) continue;
        page.out << "<path d='M450 " << y + 12 << (hops + 1 < stops ? "v26" : "")
                 << "' stroke-width='3' stroke='" << route_colour << "'/><circle cx='450' cy='"
                 << y + 12 << "' r='6' fill='" << route_colour << "'/>\n";
        page.text(466, y + 16, base::shorten(route[hops], 50));
    }
    page.text(
        margin, top + 26 * bars + 26,
        "Not reached: " + base::with_commas(std::count(dist.begin(), dist.end(), -1)) +
            (bars <= farthest ? ". The wave goes on to " + base::count_of(farthest, "hop") + '.'
                              : ""));
    return page.finish();
}

}  // namespace draw
