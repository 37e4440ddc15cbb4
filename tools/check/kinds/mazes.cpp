#include "kinds/mazes.h"

#include <algorithm>

namespace checker {

using base::Strings;

Strings filled(int rows, int cols, char cell) {
    Strings grid(rows, std::string(cols, cell));
    return grid;
}

Strings scattered_walls(int rows, int cols, int percent, const Dice& dice) {
    Strings grid = filled(rows, cols, '.');
    for (std::string& row : grid) {
        for (char& cell : row) cell = static_cast<int>(dice() % 100) < percent ? '#' : '.';
    }
    return grid;
}

// A random depth-first walk over a lattice of rooms, which knocks through to each new one.
Strings labyrinth(int rows, int cols, int width, const Dice& dice) {
    struct Room {
        int row, col;  // of its top left cell
    };
    Strings grid = filled(rows, cols, '#');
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
            trail.push_back(choices[dice() % count]);
            join(here, trail.back());
        }
    }
    grid[0][0] = 'S';
    grid[farthest.row][farthest.col] = 'E';
    return grid;
}

Strings snake(int rows, int cols) {
    Strings grid = filled(rows, cols, '.');
    for (int row = 1; row < rows; row += 2) {
        grid[row].assign(cols, '#');
        grid[row][row % 4 == 1 ? cols - 1 : 0] = '.';
    }
    grid[0][0] = 'S';
    grid.back()[(rows - 1) % 4 < 2 ? cols - 1 : 0] = 'E';
    return grid;
}

}  // namespace checker
