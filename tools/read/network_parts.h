// The stages of read_network(). The first records of a file show its header, and the layouts that
// the rules allow. Each layout is then tried on the whole file. docs/commands.md gives the rules.
#pragma once

#include <set>

#include "read/fields.h"
#include "read/network.h"

namespace readers {

struct Link {
    int from;
    int to;
    bool is_one_way;
};
using Links = std::vector<Link>;

struct Table {
    std::vector<Record> rows;          // the first ones below the header
    Record header;                     // no fields if there is none
    std::vector<std::size_t> named;    // the columns that the header gives: see Layout::columns
    bool is_survey = false;            // and they are a person's and their friends'
    std::vector<Record> lone_numbers;  // lines above the rows that have one number each
    Strings notes;
};

struct Layout {
    std::vector<std::size_t> columns;  // a vertex's, then those of its neighbours
    bool rows = false;                 // a line may have any number of neighbours, not just one
    std::size_t stride = 0;            // from one neighbour to the next after those; 0 for no more
    bool has_lists = false;            // a cell may hold several neighbours
    std::set<std::string> nobody;      // in rows, what stands for no neighbour
    std::string choice;                // how to ask for it
};

// network_rules.cpp
Table find_table(Records& records, std::optional<bool> header);
std::vector<Layout> find_layouts(const Table& table, const Choices& choices, bool splits_at_spaces);
// "line 1 has 1: "a"  2: "b""
std::string numbered(const Record& record);

// network_links.cpp: fills in all of `network` but its graph, and gives the links as listed.
Links read_links(Records records, const Table& table, const Layout& layout, Network& network);

}  // namespace readers
