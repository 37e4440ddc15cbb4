// Which of the learner's variables are the queue and the tables, and where the search stands.
// It goes by what they hold and how they change, never by their names.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tutor/board.h"
#include "tutor/recording.h"

namespace tutor {

// An item of a queue, or an entry of a table.
struct Item {
    Spot spot;
    std::string text;  // of the item, or of the entry's value; empty if the entry was removed
};

// Whatever holds what waits its turn: also a stack, a frontier, or a vector with a head index.
struct Queue {
    struct Contents {
        std::vector<Item> items;  // of a long queue, only the first
        long long size = 0;
    };

    std::string name;
    Value::Kind kind = Value::Kind::queue;
    std::map<std::size_t, Contents> contents;  // after each step that changes them
};

// Whatever has an entry for each place or state: a vector, a map, a set.
struct Table {
    std::string name;
    std::map<std::size_t, std::vector<Item>> writes;  // by step, starting with the whole table
};

struct Roles {
    std::vector<Queue> queues;
    std::vector<Table> tables;
    // By step: what was read from a queue, or what a recursive function was called on.
    std::map<std::size_t, Item> taken;
};

Roles find_roles(const Code& code, const Recording& recording, const Board& board);

}  // namespace tutor
