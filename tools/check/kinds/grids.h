// Grids of letters or of numbers. A legend says what one exercise's cells hold.
#pragma once

#include "checker/kind.h"

namespace checker {

// Cells are numbered row by row, and hold a letter or a number.
struct Grid {
    Grid(int cols, Ints cells) : cols(cols), cells(std::move(cells)) {}
    Grid(const Strings& letters);  // with `start` at any S, and `target` at any E
    explicit Grid(const Input& input);

    int cols = 0;
    Ints cells;
    int wall = '#';
    int start = -1;  // if it has one
    int target = -1;
    int budget = 0;  // of whatever a walker may spend

    int size() const { return length(cells); }
    int rows() const { return size() / cols; }
    Pair position(int cell) const { return {cell / cols, cell % cols}; }
    bool is_one_line() const { return cols == 1 || rows() == 1; }
    Ints find(int content) const;
    bool lacks(std::string_view letters) const;
    Strings letters() const;
};
using GridPattern = Pattern<Grid (*)(int cells)>;

// The default is a maze of # and . with one S and one E, as its only parameter.
struct Legend {
    // What the cells hold: these letters, the plainest first, or else the numbers up to `greatest`.
    std::string letters = ".#";
    int greatest = 0;
    int wall = '#';
    bool walls_can_be_entered = false;  // even with no budget
    bool has_ends = true;               // as one S and one E, besides those letters
    // Parameters after the grid: one or two cells, each a pair or two ints; or a budget.
    Strings cell_names;
    const char* budget_noun = nullptr;
    int most_budget = 0;

    int source = -1;  // if a search starts from every cell that holds this
    bool (*can_move)(int from, int to) = nullptr;  // between cells that hold these, walls aside
    int copies = 1;                                // the states in each cell, any budget aside

    int tiny_cells = 6;
    int (*from_maze)(int letter) = nullptr;  // what a maze's cell becomes in such a grid
    // The random grids, if they are not mazes. `index` runs from 0 to 999, and the size with it.
    std::function<Grid(Random&, int index)> random;
    std::vector<Grid> rare;             // small inputs that matter, and that chance would not make
    std::vector<GridPattern> patterns;  // to add to the large mazes

    // Sets `random` to draw each cell from the letters that `mixture` gives for its grid.
    void mix(std::string (*mixture)(Random&));
};

KindPointer grids(const Signature& signature, const Legend& legend = {});

// Another input of the same kind.
Input with_grid(const Input& input, const Grid& grid);
// The legend of a kind of grid, or null for any other kind.
const Legend* legend_of(const Kind& kind);

// Mazes of about so many cells. To leave time for an exercise's own, fewer may reach full size.
std::vector<GridPattern> maze_patterns(bool fewer);
Grid random_maze(Random& random, int index);
// Open rows of about `cells` cells: as many as make a square, if `rows` is left out.
Strings open_ground(int cells, int rows = 0);

}  // namespace checker
