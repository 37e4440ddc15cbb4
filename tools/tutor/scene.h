// What a replay draws. A table is drawn as it is stored. It is laid over the input, or marked with
// the items of a queue, only where the run shows that the same fields of those items index both.
#pragma once

#include "tutor/board.h"
#include "tutor/links.h"

namespace tutor {

// One picture: a table, one layer of a table, or a board alone.
struct Sheet {
    struct Write {
        int place;
        Entry entry;
    };
    std::string caption;
    std::size_t board = 0;
    const Track* track = nullptr;
    std::string blank;                                 // what the table starts out full of
    std::map<std::size_t, std::vector<Write>> writes;  // by step
};

struct Spot {
    std::size_t sheet;
    int place;
};

// It points into the recording.
struct Scene {
    Scene(const Code& code, const Recording& recording, const std::optional<Board>& input);
    Scene(const Scene&) = delete;

    // The place on the input that an item with these parts stands for, or -1 if that is not shown.
    int place_of(const Parts& item) const;

    std::vector<Track> tracks;
    Traffic traffic;
    std::vector<Table> tables;
    std::vector<Board> boards;  // the input first, if there is one
    std::vector<Sheet> sheets;
    std::vector<std::vector<Spot>> spots;  // of each item
    Link input_link;
};

}  // namespace tutor
