// The top rung's time and memory for each cell, as grids of several shapes grow.
//   scaling [MOST_CELLS]
// The default, 100 million, takes about 4 GB: a grid of one column is that many strings.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

#include "base/arguments.h"
#include "base/error.h"
#include "heap_meter.h"
#include "race/ladder.h"
#include "race/stopwatch.h"

namespace {

struct Shape {
    const char* name;
    std::function<race::Grid(int cells)> make;
};

int side(int cells) {
    return static_cast<int>(std::lround(std::sqrt(cells)));
}

std::vector<Shape> shapes() {
    return {
        {"scattered walls", [](int n) { return race::field(side(n), side(n), 20); }},
        {"wide passages", [](int n) { return race::labyrinth(side(n), side(n), 16); }},
        {"narrow passages", [](int n) { return race::labyrinth(side(n), side(n), 1); }},
        {"one corridor", [](int n) { return race::snake(side(n), side(n)); }},
        {"one row", [](int n) { return race::field(1, n, 0); }},
        {"two rows", [](int n) { return race::field(2, n / 2, 0); }},
        {"one column", [](int n) { return race::field(n, 1, 0); }},
        {"three columns, winding", [](int n) { return race::snake(n / 3, 3); }},
    };
}

int run(const base::Strings& words) {
    const base::Strings rest = base::Arguments(words).rest(1);
    const double most = rest.empty() ? 1e8 : std::strtod(rest[0].c_str(), nullptr);
    if (most < 1e4) throw base::UserError("MOST_CELLS must be a number, at least 10000");
    std::vector<int> sizes;
    for (const int cells : {10'000, 1'000'000, 10'000'000, 100'000'000}) {
        if (cells <= most) sizes.push_back(cells);
    }

    std::printf("%-24s", "ns, bytes for each cell");
    for (const int cells : sizes) std::printf("%16s", base::with_commas(cells).c_str());
    for (const Shape& shape : shapes()) {
        std::printf("\n%-24s", shape.name);
        for (const int cells : sizes) {
            const race::Grid grid = shape.make(cells);
            const auto solve = race::ladder().back().solve;
            const double bytes = static_cast<double>(peak_heap_bytes([&] { solve(grid); }));
            const race::Lap lap = race::time_calls(solve, grid);
            if (lap.moves < 0)
                throw base::UserError("a maze has no route, so its time says little");
            std::printf("%10.2f,%5.2f", lap.seconds * 1e9 / cells, bytes / cells);
            std::fflush(stdout);
        }
    }
    std::printf("\n");
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    return base::run_main(argc, argv, run);
}
