// A run of a lesson's worked example, as the tutor recorded it, cut down to the moments that
// matter.
//
// The examples share their names. The queue is `queue`, and the table `dist`, `parent` or
// `visited`. The input is `names` with `graph` or `children`, or else `board` or `grid`, or there
// is none.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "site/lessons.h"

namespace weave {

// A vertex: {v}, {row, col}, the litres in the jugs, or {row, col, copy} in copies of a board. The
// table for those is indexed [copy][row][col].
using Key = std::vector<int>;
using Table = std::map<Key, int>;

enum class Event { push, pop, mark, skip, measure, print, stop, end };

// The program just after a line has run.
struct Moment {
    Event event = Event::end;
    int line = 0;
    Key vertex;  // the one pushed, popped, marked or skipped
    std::vector<Key> queue;
    Table table;
    base::Strings variables;  // the loops' own, as "round_size = 2"; the newest is last
    std::string printed;      // so far
};

struct Trace {
    std::vector<Moment> moments;
    base::Strings source;
    std::string table_name;  // empty if there is no table
    base::Strings names;
    std::vector<std::vector<int>> graph;
    base::Strings board;
    std::string copy_name;  // what tells the copies of a board apart
};

Trace trace_example(const site::Lesson& lesson);

}  // namespace weave
