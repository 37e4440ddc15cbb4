// The other half of find_roles: the tables, before their entries are placed on a board.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tutor/board.h"
#include "tutor/tracks.h"

namespace tutor {

struct TableWrite {
    Parts key;         // indexes, or the parts of a map's key
    std::string text;  // empty if it was removed
};

struct TableLife {
    std::map<std::size_t, std::vector<TableWrite>> writes;  // by step
    std::vector<long long> sizes;                           // of nested lists, the outermost first
};

// No writes if the track does not behave as a table for this board.
TableLife as_table(const Code& code, const Track& track, const Board& board);

}  // namespace tutor
