// Reads a list of links, rows of neighbours or a Matrix Market file as a graph.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace readers {

// One reading of a file.
struct Network {
    base::Strings names;                  // of each vertex
    std::vector<std::vector<int>> graph;  // sorted lists, with no self-loops and no repeats
    long long links = 0;
    bool is_one_way = false;  // some link has no way back, so each direction counts as a link
    std::string example;      // how one line was understood
    std::string columns;      // that line, with its columns numbered
    std::string format;
    std::string choice;   // how to ask for this reading alone, such as "give --rows"
    base::Strings notes;  // what was assumed or skipped
};

// What the command line says about the file.
struct Choices {
    std::optional<bool> header;
    bool rows = false;
    std::vector<std::size_t> columns;  // from 0: a vertex's, then those of its neighbours
    std::optional<bool> one_way{};
};

// Every reading that accounts for all of `text`, which comes from decode(). The one that assumes
// least is first. If there is none, that is a UserError.
std::vector<Network> read_network(std::string_view text, const Choices& choices = {});

}  // namespace readers
