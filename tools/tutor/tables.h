// A container as a table: its entries by their keys, and when each is written or read.
#pragma once

#include "tutor/tracks.h"

namespace tutor {

struct Entry {
    Parts key;         // indexes, or the parts of a map's key
    std::string text;  // empty if it was removed
};

struct Table {
    const Track* track = nullptr;
    std::size_t levels = 0;                            // the parts of a key
    std::map<std::size_t, std::vector<Entry>> writes;  // by step, starting with the whole table
    std::multimap<std::size_t, Parts> marks;           // the keys that were written one at a time
    std::multimap<std::size_t, Parts> uses;            // those, and the subscripts in the code
    std::vector<std::string> index_names;              // for each level, what the code calls it
    bool is_cut = false;                               // the recording holds only its first part

    const Value& last() const { return *track->versions.rbegin()->second; }
};

std::vector<Table> tables_of(const Code& code, const Recording& recording,
                             const std::vector<const Track*>& tracks);

}  // namespace tutor
