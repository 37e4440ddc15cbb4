// Grids, trees and graphs drawn with plain characters. Each function gives the lines of a
// picture, or no lines if it would be too large to help.
#pragma once

#include <vector>

#include "base/text.h"

namespace draw {

base::Strings grid_text(const base::Strings& rows);
base::Strings table_text(const std::vector<std::vector<int>>& rows);
base::Strings tree_text(const std::vector<std::vector<int>>& children, int root,
                        const base::Strings& names);
// With lines for edges where the graph fits on squared paper, and otherwise as adjacency lists.
base::Strings graph_text(const std::vector<std::vector<int>>& graph);

base::Strings side_by_side(const base::Strings& left, const base::Strings& right);

}  // namespace draw
