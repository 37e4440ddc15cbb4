// Records a run of a worked example. add_probes.cmake puts the calls into a copy of its source.
#pragma once

#include <map>
#include <queue>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace weave {

// A vertex: (row, column), a state of the jugs, or (0, v) for vertex number v.
using Key = std::pair<int, int>;
using Table = std::map<Key, int>;

inline Key key(int vertex) {
    return {0, vertex};
}
inline Key key(int row, int col) {
    return {row, col};
}
inline Key key(Key state) {
    return state;
}
inline Key key(const std::pair<Key, int>& state_and_moves) {
    return state_and_moves.first;
}

enum class Event { push, pop, skip, print, stop, end };

// The program's variables just after a line has run.
struct Moment {
    Event event = Event::end;
    int line = 0;
    Key vertex;  // the one pushed, popped or skipped
    std::vector<Key> queue;
    Table table;  // dist, parent or seen
    std::string printed;
};

struct Trace {
    std::vector<Moment> moments;
    std::vector<std::string> names;  // of the vertices; or the rows of the board
    std::vector<std::vector<int>> graph;
};

class Recorder {
public:
    template <class Item, class Values>
    void note(Event event, int line, std::queue<Item> queue, const Values& values,
              Key skipped = {}) {
        Moment moment{event, line, skipped, {}, table_of(values), printed_.str()};
        for (; !queue.empty(); queue.pop()) moment.queue.push_back(key(queue.front()));
        if (event == Event::push) moment.vertex = moment.queue.back();
        if (event == Event::pop) moment.vertex = trace_.moments.back().queue.front();
        trace_.moments.push_back(moment);
    }

    void input(std::vector<std::string> names = {}, std::vector<std::vector<int>> graph = {});

    // Runs the example of a step, catching what it prints.
    static Trace run(int step);

private:
    static Table table_of(std::nullptr_t);
    static Table table_of(const std::vector<bool>& seen);
    static Table table_of(const std::vector<int>& values);
    static Table table_of(const std::vector<std::vector<int>>& rows);
    static Table table_of(const std::set<Key>& seen);

    Trace trace_;
    std::ostringstream printed_;
};

void run_example_1(Recorder& recorder);
void run_example_2(Recorder& recorder);
void run_example_3(Recorder& recorder);
void run_example_4(Recorder& recorder);
void run_example_5(Recorder& recorder);
void run_example_6(Recorder& recorder);

}  // namespace weave
