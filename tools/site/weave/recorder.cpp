#include "site/weave/recorder.h"

#include <array>
#include <iostream>

namespace weave {

void Recorder::input(std::vector<std::string> names, std::vector<std::vector<int>> graph) {
    trace_.names = std::move(names);
    trace_.graph = std::move(graph);
}

Trace Recorder::run(int step) {
    const std::array examples = {run_example_1, run_example_2, run_example_3,
                                 run_example_4, run_example_5, run_example_6};
    const auto example = examples.at(step - 1);
    Recorder recorder;
    std::streambuf* const terminal = std::cout.rdbuf(recorder.printed_.rdbuf());
    example(recorder);
    std::cout.rdbuf(terminal);
    return recorder.trace_;
}

Table Recorder::table_of(std::nullptr_t) {
    return {};
}

Table Recorder::table_of(const std::vector<bool>& seen) {
    return table_of(std::vector<int>(seen.begin(), seen.end()));
}

Table Recorder::table_of(const std::vector<int>& values) {
    return table_of(std::vector<std::vector<int>>{values});
}

Table Recorder::table_of(const std::vector<std::vector<int>>& rows) {
    Table table;
    for (int row = 0; row < static_cast<int>(rows.size()); ++row) {
        for (int col = 0; col < static_cast<int>(rows[row].size()); ++col) {
            table[{row, col}] = rows[row][col];
        }
    }
    return table;
}

Table Recorder::table_of(const std::set<Key>& seen) {
    Table table;
    for (const Key& state : seen) table[state] = 1;
    return table;
}

}  // namespace weave
