// Drawing grids. Cell (row, col) is vertex row * cols + col.
#pragma once

#include "site/figures/graphs.h"

namespace figures {

// The maze of step 6's figures and of its playground.
Strings big_maze();

Lists graph_of(const Strings& grid);
int find_cell(const Strings& grid, char letter);

struct GridPicture {
    Strings grid;  // # is a wall, . is open, and any other character is written in its cell
    double cell = 30;
    Point corner;
    Ints numbers;  // written in the cells, and tinting them; -1 for none; may be empty
    int numbers_per_tint = 1;
    Ints tints;  // if not empty, these tint the cells instead
    Ints route;
    bool letters_aside = false;  // in the corners of their cells, which leaves room for numbers

    // In the middle of a figure.
    GridPicture(Strings rows, double cell_size);

    int vertex(std::pair<int, int> position) const;
    Point centre(int vertex) const;
    double bottom() const;
    void draw(Svg& svg) const;
    // The picture alone, with a line of text under it.
    Svg figure(const std::string& caption) const;
};

// Spreads `pictures` across one figure, with a label under each. They keep their new places.
Svg side_by_side(std::vector<GridPicture>& pictures, const Strings& labels,
                 const std::string& title);

// A maze with the distances and the route that a search from S to E finds.
GridPicture solved_maze(const Strings& grid, double cell, Take take = Take::oldest);

}  // namespace figures
