// Which of the learner's variables are queues, and what passes through them. It goes by what they
// hold and how they change, never by their names.
#pragma once

#include "tutor/tracks.h"

namespace tutor {

// One entry of a queue, from its push on. In code with no queue, one call of a recursive function.
struct Item {
    std::string text;
    Parts parts;                // of a queued path, those of its end
    std::size_t queue = none;   // that it first joined
    std::size_t parent = none;  // the item that was being dealt with then
    // Steps. It is dealt with from `taken` until `done`.
    std::size_t pushed = 0, taken = none, done = none;
    bool is_finished = false;  // the loop went on to its next turn, and did not break or return
};

// Whatever holds what waits its turn: also a stack, a frontier, or a vector with a head index.
struct Queue {
    struct Contents {
        std::vector<std::size_t> items;  // of a long queue, only the first
        long long size = 0;
    };
    const Track* track = nullptr;
    std::map<std::size_t, Contents> contents;  // after each step that changes them
};

struct Traffic {
    std::vector<Queue> queues;
    std::vector<Item> items;                   // in the order of their pushes
    std::map<std::size_t, std::size_t> takes;  // by step, the item that it reads
};

Traffic follow_queues(const Code& code, const Recording& recording,
                      const std::vector<Track>& tracks);

}  // namespace tutor
