#include "race/mazes.h"

#include <algorithm>
#include <cstddef>
#include <random>

namespace race {

Grid field(int rows, int cols, int percent, unsigned seed) {
    std::mt19937 random(seed);
    Grid grid(rows, std::string(cols, '.'));
    constexpr int clearing = 6;  // around each end, so that it is seldom walled in
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            const int from_an_end = std::min(row + col, rows - 1 - row + cols - 1 - col);
            const bool wall = percent > 0 && static_cast<int>(random() % 100) < percent;
            if (wall && from_an_end > clearing) grid[row][col] = '#';
        }
    }
    grid.front().front() = 'S';
    grid.back().back() = 'E';
    return grid;
}

// A random depth-first walk over a lattice of rooms, which knocks through to each new one.
Grid labyrinth(int rows, int cols, int width, unsigned seed) {
    struct Room {
        int row, col;  // of its top left cell
    };
    std::mt19937 random(seed);
    Grid grid(rows, std::string(cols, '#'));
    const auto join = [&](Room a, Room b) {
        const int left = std::min(a.col, b.col);
        const int length = std::max(a.col, b.col) + width - left;
        for (int row = std::min(a.row, b.row); row < std::max(a.row, b.row) + width; ++row) {
            std::fill_n(&grid[row][left], length, '.');
        }
    };

    const int pitch = width + 1;
    std::vector<Room> trail = {{0, 0}};
    Room farthest = trail.back();
    std::size_t longest = 0;
    while (!trail.empty()) {
        const Room here = trail.back();
        if (trail.size() > longest) {
            longest = trail.size();
            farthest = here;
        }
        Room choices[4];
        unsigned count = 0;
        for (const Room step : {Room{-pitch, 0}, {pitch, 0}, {0, -pitch}, {0, pitch}}) {
            const int row = here.row + step.row;
            const int col = here.col + step.col;
            if (row < 0 || row + width > rows || col < 0 || col + width > cols) continue;
            if (grid[row][col] == '#') choices[count++] = {row, col};
        }
        if (count == 0) {
            trail.pop_back();
        } else {
            trail.push_back(choices[random() % count]);
            join(here, trail.back());
        }
    }
    grid[0][0] = 'S';
    grid[farthest.row][farthest.col] = 'E';
    return grid;
}

Grid snake(int rows, int cols) {
    Grid grid(rows, std::string(cols, '.'));
    for (int row = 1; row < rows; row += 2) {
        grid[row].assign(cols, '#');
        grid[row][row % 4 == 1 ? cols - 1 : 0] = '.';
    }
    grid[0][0] = 'S';
    grid.back()[(rows - 1) % 4 < 2 ? cols - 1 : 0] = 'E';
    return grid;
}

std::vector<Track> tracks(int side) {
    return {{"scattered walls", field(side, side, 20)},
            {"wide passages", labyrinth(side, side, 16)},
            {"narrow passages", labyrinth(side, side, 1)},
            {"one corridor", snake(side, side)}};
}

}  // namespace race
