#include "site/figures/example.h"

#include <algorithm>

namespace figures {
namespace {

using weave::Event;
using weave::Key;

// Where the vertices of the first four examples go.
std::vector<Point> places(int step) {
    const std::vector<std::vector<Point>> all = {
        {{260, 42},
         {180, 106},
         {350, 106},
         {130, 170},
         {230, 170},
         {350, 170},
         {230, 234},
         {350, 234}},
        {{60, 115}, {150, 55}, {150, 175}, {255, 115}, {345, 115}, {415, 185}},
        {{45, 110},
         {120, 45},
         {120, 175},
         {200, 110},
         {215, 175},
         {305, 175},
         {305, 90},
         {380, 45},
         {420, 125}},
        {{34, 100},
         {92, 45},
         {92, 155},
         {156, 100},
         {230, 100},
         {304, 100},
         {368, 45},
         {368, 155},
         {426, 100}},
    };
    return all.at(step - 1);
}

std::string pair_name(Key pair) {
    return std::to_string(pair.first) + ',' + std::to_string(pair.second);
}

}  // namespace

Example::Example(int step) : trace(weave::Recorder::run(step)) {
    table_name = Strings{"", "dist", "parent", "seen", "seen", "dist"}.at(step - 1);
    shows_parents_ = step == 3 || step == 5;
    hidden_ = step == 5;
    // A table has an entry for every vertex, and a set ends up with every state that was reached.
    for (const auto& [vertex, value] : trace.moments.back().table) keys.push_back(vertex);
    if (step == 1) {
        for (int v = 0; v < static_cast<int>(trace.names.size()); ++v)
            keys.push_back(weave::key(v));
    }
    read_distances();

    if (step == 5) {
        lay_out_states();
    } else if (step == 6) {
        lay_out_board();
    } else {
        picture = graph_picture(trace.graph, places(step), trace.names);
        picture.radius = 22;
    }
}

void Example::read_distances() {
    dist = parent = Ints(keys.size(), -1);
    int current = -1;
    for (const weave::Moment& moment : trace.moments) {
        const int v = index_of(moment.vertex);
        if (moment.event == Event::pop) current = v;
        if (moment.event != Event::push) continue;
        parent[v] = current == -1 ? v : current;
        dist[v] = current == -1 ? 0 : dist[current] + 1;
    }
}

// A column for each distance. The states that follow from filling the small jug first zigzag along
// the top, and the others along the bottom. Both jugs full is a dead end, and sits between them.
void Example::lay_out_states() {
    picture.radius = 19;
    picture.arrows_from_parents = true;
    for (int v = 0; v < static_cast<int>(keys.size()); ++v) {
        int first_move = v;
        while (dist[first_move] > 1) first_move = parent[first_move];
        const bool middle = dist[v] == 0 || keys[v] == Key(3, 5);
        const double side = middle ? 0 : keys[first_move].first == 3 ? -1 : 1;
        const Point at = {32 + 56.0 * dist[v], 150 + side * (dist[v] % 2 == 1 ? 54 : 108)};
        picture.nodes.push_back({at, pair_name(keys[v]), "plain", ""});
    }
}

void Example::lay_out_board() {
    picture.squares = true;
    picture.radius = 23;
    for (const auto& [row, col] : keys) {
        const Point at = {80 + 60.0 * col, 44 + 60.0 * row};
        const bool wall = trace.names[row][col] == '#';
        picture.nodes.push_back({at, pair_name({row, col}), wall ? "wall" : "plain", ""});
    }
}

int Example::index_of(Key vertex) const {
    const auto place = std::find(keys.begin(), keys.end(), vertex);
    return place == keys.end() ? -1 : static_cast<int>(place - keys.begin());
}

std::string Example::name_of(Key vertex) const {
    const std::string& name = picture.nodes.at(index_of(vertex)).name;
    return trace.graph.empty() ? '(' + name + ')' : name;
}

int Example::pop_of_turn(int turn) const {
    int moment = -1;
    while (turn > 0) {
        if (trace.moments.at(++moment).event == Event::pop) --turn;
    }
    return moment;
}

Ints Example::queue_at(int moment) const {
    Ints queue;
    for (const Key& vertex : trace.moments[moment].queue) queue.push_back(index_of(vertex));
    return queue;
}

Strings Example::looks_at(int moment) const {
    Strings looks;
    for (const Node& node : picture.nodes) looks.push_back(node.look);
    for (int i = 0; i <= moment; ++i) {
        const weave::Moment& past = trace.moments[i];
        if (past.event == Event::pop || past.event == Event::end) {
            std::replace(looks.begin(), looks.end(), std::string("current"), std::string("done"));
        }
        if (past.event == Event::pop) looks[index_of(past.vertex)] = "current";
        if (past.event == Event::push) looks[index_of(past.vertex)] = "waiting";
    }
    return looks;
}

GraphPicture Example::picture_at(int moment) const {
    GraphPicture now = picture;
    const Strings looks = looks_at(moment);
    if (shows_parents_) now.parent = Ints(looks.size(), -1);
    for (std::size_t v = 0; v < looks.size(); ++v) {
        now.nodes[v].look = looks[v];
        if (looks[v] == "plain" || looks[v] == "wall") continue;
        now.nodes[v].badge = std::to_string(dist[v]);
        if (shows_parents_) now.parent[v] = parent[v];
    }
    return now;
}

Svg Example::snapshot(int moment, const std::string& title, const Ints& route) const {
    GraphPicture now = picture_at(moment);
    now.route = route;
    const double y = now.bottom() + 40;
    Svg svg(width, y + 62, title);
    now.draw(svg);
    std::vector<Node> queue;
    for (const int v : queue_at(moment)) queue.push_back(now.nodes[v]);
    svg.text({24, y}, "queue", "soft left");
    draw_queue(svg, {80, y}, queue);
    draw_legend(svg, y + 40);
    return svg;
}

Svg Example::backdrop() const {
    const GraphPicture last = picture_at(static_cast<int>(trace.moments.size()) - 1);
    Svg svg(width, last.bottom() + 48, "The search so far. Badges show distances.");
    svg.begin_group(hidden_ ? "hidden-graph" : "");
    last.draw(svg);
    svg.end_group();
    draw_legend(svg, last.bottom() + 28);
    return svg;
}

}  // namespace figures
