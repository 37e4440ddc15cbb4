// Something to draw on: the input of a search, or a table in its own indexes.
#pragma once

#include <optional>

#include "checker/kind.h"
#include "tutor/value.h"

namespace tutor {

using Layout = checker::Kind::Layout;

constexpr int most_places = 600;
constexpr int longest_side = 40;

// Places are numbered from 0: a vertex, a number, a word, or row * cols + col.
struct Board {
    Layout layout = Layout::graph;
    std::vector<std::string> labels;          // of each place; "#" is a wall
    std::vector<std::vector<int>> neighbors;  // of each place; may all be empty
    std::vector<int> named;                   // starts and targets
    int cols = 0;                             // of a grid
    bool is_one_way = false;                  // so that every edge gets an arrow
    bool is_of_pointers = false;              // so that no number names a place

    int size() const { return static_cast<int>(labels.size()); }
    int rows() const { return size() / cols; }

    // The place that a row and a column name, or one number, word or pointer does. -1 if none.
    int place_of(const Parts& key) const;
    std::string name_of(int place) const;
};

// The input as something to draw on, or nothing if it has too many places to record.
std::optional<Board> board_of(const checker::Input& input);

// The board of a binary tree that was recorded. -1 stands for a child that is missing.
Board board_of(const std::vector<Node>& tree);

}  // namespace tutor
