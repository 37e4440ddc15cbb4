// A step's worked example: its recorded run, laid out as a picture.
#pragma once

#include "site/figures/graphs.h"
#include "site/weave/recorder.h"

namespace figures {

struct Example {
    weave::Trace trace;
    GraphPicture picture;          // before the search begins
    std::vector<weave::Key> keys;  // of the picture's nodes
    std::string table_name;        // the variable in which the example marks vertices
    Ints dist;                     // these two are read off the order of pushes and pops
    Ints parent;

    explicit Example(int step);

    int index_of(weave::Key vertex) const;  // -1 if it is not in the picture
    std::string name_of(weave::Key vertex) const;

    // The index of the moment at which a turn's vertex is popped. Turns count from 1.
    int pop_of_turn(int turn) const;
    Ints queue_at(int moment) const;
    Strings looks_at(int moment) const;

    // The search at one moment, with its queue.
    Svg snapshot(int moment, const std::string& title, const Ints& route = {}) const;
    // Every badge and arrow at once, for a script to uncover as vertices are reached.
    Svg backdrop() const;

private:
    void read_distances();
    void lay_out_states();
    void lay_out_board();
    GraphPicture picture_at(int moment) const;

    bool shows_parents_ = false;
    bool hidden_ = false;  // a vertex is not drawn until it is reached
};

}  // namespace figures
