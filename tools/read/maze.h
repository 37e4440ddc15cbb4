// Reads a maze in any of the formats that docs/commands.md lists.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.h"

namespace readers {

using Pos = std::pair<int, int>;  // row, column

struct Maze {
    base::Strings grid;  // a rectangle of '#' and '.'
    Pos start;
    std::vector<Pos> goals;  // one, except that a micromouse may finish in any of several

    // Where walls lie between cells, the grid gives walls rows and columns of their own: the file's
    // cell (r, c) is at (2r + 1, 2c + 1), and one move is two steps.
    bool thin_walls = false;
    int steps_per_move() const { return thin_walls ? 2 : 1; }
    // A position in the grid, or its size, as the file counts it.
    Pos in_file(Pos at) const {
        return {at.first / steps_per_move(), at.second / steps_per_move()};
    }

    // Where a space is an open cell, an editor may have cut the spaces off the end of a row. The
    // grid has open cells there, but an answer that depends on them is a guess.
    struct ShortRow {
        int row = 0;
        int length = 0;
        long long line = 0;
    };
    std::vector<ShortRow> short_rows;
    // Likewise, a line of spaces just above or below may be a row. These are its number, or 0.
    long long spaces_above = 0;
    long long spaces_below = 0;

    std::string format;
    base::Strings notes;  // what was assumed or skipped
};

// What the command line says, which overrides the file.
struct Ends {
    std::optional<Pos> from;
    std::optional<Pos> to;
    std::string wall{};  // the character for one, if the format is not to say
};

// `text` comes from decode(). What is broken or ambiguous is a UserError.
Maze read_maze(std::string_view text, const Ends& given = {});

}  // namespace readers
