// Grids, trees and graphs drawn with plain characters. Each function gives the lines of a
// picture, or no lines if it would be too large to help.
#pragma once

#include <string>
#include <vector>

namespace draw {

using Lines = std::vector<std::string>;

Lines grid_text(const std::vector<std::string>& rows);
Lines tree_text(const std::vector<std::vector<int>>& children, int root);
// With lines for edges where the graph fits on squared paper, and otherwise as adjacency lists.
Lines graph_text(const std::vector<std::vector<int>>& graph);

Lines side_by_side(const Lines& left, const Lines& right);

}  // namespace draw
