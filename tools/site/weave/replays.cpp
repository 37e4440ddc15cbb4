#include "site/weave/replays.h"

#include <random>

#include "06_grids/exercises.h"
#include "site/figures/example.h"
#include "site/figures/mazes.h"

namespace weave {
namespace {

using base::Strings;
using figures::Example;

const std::string notice = "// Made by course_site --update. Do not edit.\n";

std::string json_list(Strings items, const std::string& separator = ",") {
    for (std::string& item : items) item = base::json_quoted(item);
    return '[' + base::join(items, separator) + ']';
}

bool leaves_board(const Example& example, const Moment& moment) {
    return moment.event == Event::skip && example.index_of(moment.vertex) == -1;
}

std::string mark_note(const Example& example, const Moment& moment) {
    const std::string name = example.name_of(moment.vertex);
    const int value = moment.table.at(moment.vertex);
    if (example.trace.table_name == "dist")
        return "Give " + name + " the distance " + std::to_string(value) + '.';
    if (example.trace.table_name == "parent")
        return "Give " + name + " the parent " + example.name_of({value}) + '.';
    return "Mark " + name + " as visited.";
}

std::string print_note(const Moment& before, const Moment& moment) {
    const std::string words(
        base::trim(std::string_view(moment.printed).substr(before.printed.size())));
    return words.empty() ? "End the line of output." : "Print \"" + words + "\".";
}

// What happened at a moment, in words. `repeats` counts the like moments folded into it.
std::string note(const Example& example, int index, int repeats) {
    const Moment& moment = example.trace.moments[index];
    if (leaves_board(example, moment)) {
        return base::count_of(repeats, "move") + " would leave the board. Skip.";
    }
    switch (moment.event) {
        case Event::push:
            return "Push " + example.name_of(moment.vertex) + " on to the back of the queue.";
        case Event::mark:
            return mark_note(example, moment);
        case Event::measure:
            return "Count the queue: " + moment.variables.back() + ". This round makes " +
                   base::count_of(static_cast<long long>(moment.queue.size()), "pop") + '.';
        case Event::pop:
            return "Pop " + example.name_of(moment.vertex) + " from the front of the queue.";
        case Event::skip:
            return "Skip " + example.name_of(moment.vertex) +
                   (example.dist[example.index_of(moment.vertex)] == -1 ? ": blocked."
                                                                        : ": already visited.");
        case Event::print:
            return print_note(example.trace.moments[index - 1], moment);
        case Event::stop:
            return "This is the target. Stop searching.";
        case Event::end:
            break;
    }
    return "The program has finished.";
}

Strings table_values(const Example& example, const Moment& moment) {
    Strings values;
    if (example.trace.table_name.empty()) return values;
    for (const Key& vertex : example.keys) {
        if (moment.table.count(vertex) == 0) {
            values.emplace_back();  // A set has no entry until it is given one.
            continue;
        }
        const int value = moment.table.at(vertex);
        if (example.trace.table_name == "visited") {
            values.emplace_back(value != 0 ? "yes" : "no");
        } else if (example.trace.table_name == "parent" && value != -1) {
            values.push_back(example.name_of({value}));
        } else {
            values.push_back(std::to_string(value));
        }
    }
    return values;
}

std::string frame(const Example& example, int index, int repeats) {
    const Moment& moment = example.trace.moments[index];
    Strings queue;
    for (const Key& vertex : moment.queue) queue.push_back(example.name_of(vertex));
    std::string looks;
    for (const std::string& look : example.looks_at(index)) looks += look == "wall" ? '#' : look[0];
    const bool at_neighbour = !moment.vertex.empty() && moment.event != Event::pop;
    return "{line:" + std::to_string(moment.line) +
           ",note:" + base::json_quoted(note(example, index, repeats)) +
           ",looks:" + base::json_quoted(looks) +
           ",focus:" + std::to_string(at_neighbour ? example.index_of(moment.vertex) : -1) +
           ",queue:" + json_list(queue) + ",variables:" + json_list(moment.variables) +
           ",table:" + base::json_quoted(base::join(table_values(example, moment), " ")) +
           ",printed:" + std::to_string(moment.printed.size()) + '}';
}

}  // namespace

std::string replay(const site::Lesson& lesson) {
    const Example example(lesson);
    const std::vector<Moment>& moments = example.trace.moments;
    Strings frames;
    int repeats = 1;
    for (int i = 0; i < static_cast<int>(moments.size()); ++i) {
        if (leaves_board(example, moments[i]) && leaves_board(example, moments[i + 1])) {
            ++repeats;
            continue;
        }
        frames.push_back(frame(example, i, repeats));
        repeats = 1;
    }
    Strings names;
    for (const Key& vertex : example.keys) names.push_back(example.label_of(vertex));
    return notice + "showStepper({\npicture:" + base::json_quoted(example.backdrop().element()) +
           ",\nsource:" + json_list(example.trace.source, ",\n") + ",\nnames:" + json_list(names) +
           ",\ntableName:" + base::json_quoted(example.trace.table_name) +
           ",\ntableHeadings:" + json_list(example.copy_headings()) +
           ",\ntableColumns:" + std::to_string(example.table_columns()) +
           ",\noutput:" + base::json_quoted(moments.back().printed) + ",\nframes:[\n" +
           base::join(frames, ",\n") + "\n]});\n";
}

std::string playground_maze() {
    return notice + "showPlayground(" + json_list(figures::big_maze(), ",\n") + ");\n";
}

std::string solved_mazes() {
    std::mt19937 random(6);  // Its numbers, unlike a distribution's, are the same everywhere.
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    Strings entries;
    while (entries.size() < 200) {
        const int rows = 1 + below(7);
        const int cols = 1 + below(9);
        const int start = below(rows * cols);
        const int target = below(rows * cols);
        if (start == target) continue;
        Strings grid(rows, std::string(cols, '.'));
        for (std::string& row : grid) {
            for (char& cell : row) cell = below(10) < 3 ? '#' : '.';
        }
        grid[start / cols][start % cols] = 'S';
        grid[target / cols][target % cols] = 'E';
        const figures::Search stack =
            figures::search(figures::graph_of(grid), {start}, target, figures::Take::newest);
        entries.push_back("{\"grid\":" + json_list(grid) +
                          ",\"moves\":" + std::to_string(shortest_path(grid)) +
                          ",\"stackMoves\":" + std::to_string(stack.dist[target]) + '}');
    }
    return "[\n" + base::join(entries, ",\n") + "\n]\n";
}

}  // namespace weave
