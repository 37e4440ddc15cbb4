// Grids that hold more than step 6's mazes do. They build on the shapes in grids/.
#pragma once

#include <string>
#include <vector>

#include "checker/shape.h"

namespace checker {

// What one exercise's grids are made of. Any S is at `start` and any E at `target`.
struct Legend {
    std::string letters;  // besides S and E. The first is the plainest
    bool has_ends = true;
    char maze_start = 'S';  // what the S of a maze becomes, where there are no ends
    int most_hammers = 0;   // if not 0, `limit` is a second argument
    int copies = 1;         // the states in each cell, hammers aside
    int tiny_cells = 5;
    // The letters for one random grid, each repeated as often as it should come up.
    std::string (*mixture)(Random&) = nullptr;
    Inputs rare;                   // small inputs that matter, and that chance would not make
    std::vector<Family> families;  // to add to the mazes
};

ShapePointer plan_shape(Legend legend);

// The heights are in `graph`, `text` is an open grid of the same shape, and `target` is the summit.
ShapePointer heights_shape();

// The mazes' families, followed by `own`. To leave time for those, fewer mazes reach full size.
std::vector<Family> mazes_and(const std::vector<Family>& own);

// The cells that hold `letter`, numbered row by row.
Ints cells_with(const Input& in, char letter);

// Open rows of about `cells` cells: as many as make a square, if `rows` is left out.
Strings open_ground(int cells, int rows = 0);

}  // namespace checker
