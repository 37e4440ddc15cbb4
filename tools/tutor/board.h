// The input of a search as something to draw on, and how a learner's values name its places.
#pragma once

#include <string>
#include <vector>

#include "checker/kind.h"
#include "tutor/value.h"

namespace tutor {

using Layout = checker::Kind::Layout;

// Places are numbered from 0: a vertex, a number, a word, or row * cols + col.
struct Board {
    Layout layout = Layout::graph;
    std::vector<std::string> labels;          // of each place; "#" is a wall
    std::vector<std::vector<int>> neighbors;  // of each place; may all be empty
    std::vector<int> named;                   // starts and targets
    int cols = 0;                             // of a grid
    bool is_one_way = false;                  // so that every edge gets an arrow

    int size() const { return static_cast<int>(labels.size()); }
    int rows() const { return size() / cols; }
};

// A grid of these cells, row by row. Letters are its named places.
Board grid_board(std::vector<std::string> cells, int cols);

// A place, and the rest of the state where there is more to it: keys held, hammers left.
struct Spot {
    int place = -1;  // -1 if it is not on the board
    std::string layer;
};

// The numbers and words in a queue's item or a table's key: (3, (0, 1)) has three.
using Parts = std::vector<Value>;
Parts parts_of(const Value& value);
std::string layer_text(const Parts& parts);

// Which parts name the place. Negative indexes count from the end, for an item that is a route.
struct Indexing {
    int first = 0;
    int second = 0;  // the column, if it differs from `first`
    int border = 0;  // 1 for a grid with a frame added round it

    int place(const Board& board, const Parts& parts) const;
    Parts rest(const Parts& parts) const;
};

// The indexings that could fit items of so many parts, the most usual first.
std::vector<Indexing> indexings(const Board& board, int parts);

// From 0 to 5: how much `place` looks like the next step of a search that stands at `from`, or
// like its start if `from` is -1.
int likelihood(const Board& board, int place, int from);

}  // namespace tutor
