// The figures that explain each step's idea.
#include <algorithm>
#include <cmath>

#include "kinds/kinds.h"
#include "site/figures/example.h"
#include "site/figures/figures.h"
#include "site/figures/mazes.h"

namespace figures {
namespace {

// The example's queue just before each of `turns`.
Svg queue_figure(const Example& example, const Ints& turns, const std::string& label, int first) {
    GraphPicture picture = example.picture;
    picture.show_distances(example.dist);
    Lists queues;
    for (const int turn : turns) queues.push_back(example.queue_at(example.pop_of_turn(turn) - 1));
    Svg svg(width, 56 + queue_row_height * queues.size(), "The queue before each " + label);
    draw_queue_rows(svg, 24, picture, queues, label, first);
    return svg;
}

void add_step_1(Figures& figures) {
    const Example chart(1);
    GraphPicture picture = chart.picture;
    Svg svg(width, picture.bottom() + 20, "An organisation chart");
    for (std::size_t v = 0; v < picture.nodes.size(); ++v) {
        picture.nodes[v].look = tint(chart.dist[v]);
        if (v > 0 && chart.dist[v] == chart.dist[v - 1]) continue;
        svg.text({20, picture.nodes[v].at.y}, "depth " + std::to_string(chart.dist[v]),
                 "small soft left");
    }
    picture.draw(svg);
    figures.emplace("org_chart", svg);
    figures.emplace("org_chart_search",
                    chart.snapshot(chart.pop_of_turn(3) - 1, "After raj's turn"));
    figures.emplace("org_chart_queue", queue_figure(chart, {1, 2, 3, 4, 5, 6, 7, 8}, "turn", 1));
}

Svg rings(const Example& friends) {
    GraphPicture picture = friends.picture;
    picture.show_distances(friends.dist);
    const Point centre = {48, 150};
    const auto on_ring = [&](int ring, double angle) {
        return Point{centre.x + 96 * ring * std::cos(angle),
                     centre.y + 96 * ring * std::sin(angle)};
    };
    Svg svg(width, 290, "Layers of equal distance around you");
    for (int ring = 1; ring <= 3; ++ring) {
        const double reach = ring == 1 ? 1.8 : std::asin(1.2 / ring);
        std::vector<Point> arc;
        for (int i = -20; i <= 20; ++i) arc.push_back(on_ring(ring, reach * i / 20));
        svg.line(arc, "ring");
        svg.text({arc.front().x + 14, arc.front().y - 16}, "layer " + std::to_string(ring),
                 "small soft");
    }
    const double angles[] = {0, -0.8, 0.8, 0, 0, 0};
    for (std::size_t v = 0; v < picture.nodes.size(); ++v) {
        const int ring = friends.dist[v];
        picture.nodes[v].at = ring == -1 ? Point{405, 220} : on_ring(ring, angles[v]);
    }
    picture.draw(svg);
    svg.text({405, 258}, "not reached", "small soft");
    return svg;
}

Svg two_distances() {
    const Lists graph = checker::graph_from_edges(
        8, {{0, 1}, {0, 2}, {1, 3}, {1, 4}, {2, 4}, {2, 5}, {3, 6}, {4, 6}, {5, 7}});
    GraphPicture picture = graph_picture(
        graph,
        {{70, 96}, {170, 62}, {170, 130}, {280, 38}, {280, 96}, {280, 154}, {390, 62}, {390, 130}},
        {"a", "b", "c", "d", "e", "f", "g", "h"});
    const Search found = search(graph, {0});
    picture.radius = 17;
    picture.show_distances(found.dist);
    // Each turn takes the front of the queue, and adds the vertices whose parent that is.
    Lists queues = {{0}};
    while (queues.size() < graph.size()) {
        Ints queue(queues.back().begin() + 1, queues.back().end());
        for (const int v : found.order) {
            if (v != 0 && found.parent[v] == queues.back().front()) queue.push_back(v);
        }
        queues.push_back(queue);
    }
    Svg svg(width, 234 + queue_row_height * queues.size(), "The queue holds two distances at most");
    picture.draw(svg);
    draw_queue_rows(svg, 202, picture, queues, "turn", 1);
    return svg;
}

Svg wrong_tool() {
    const Lists roads = checker::graph_from_edges(3, {{0, 1}, {1, 2}, {0, 2}});
    GraphPicture picture =
        graph_picture(roads, {{80, 130}, {230, 45}, {380, 130}}, {"home", "cafe", "work"});
    picture.radius = 25;
    picture.route = path_to(search(roads, {0}).parent, 2);
    Svg svg = picture.figure("The fewest edges, but not the fewest minutes");
    svg.text({135, 70}, "5 min");
    svg.text({325, 70}, "5 min");
    svg.text({230, 148}, "30 min: BFS goes this way", "bold accent");
    return svg;
}

void add_step_2(Figures& figures) {
    const Example friends(2);
    figures.emplace("friends", friends.picture.figure("A line joins two people who are friends"));
    figures.emplace("friends_rings", rings(friends));
    figures.emplace("friends_search", friends.snapshot(friends.pop_of_turn(3), "Ben's turn"));
    figures.emplace("two_distances", two_distances());
    figures.emplace("wrong_tool", wrong_tool());
    figures.emplace("maze_glimpse",
                    solved_maze({"S..#....", ".#.#.##.", ".#....#.", "...##.#E"}, 40)
                        .figure("The same layers, bent by walls"));
}

void add_step_3(Figures& figures) {
    const Example metro(3);
    const int last_pop = metro.pop_of_turn(6);
    GraphPicture picture = metro.picture;
    figures.emplace("metro", picture.figure("From Dock to Fort, in the fewest stops"));
    picture.parent = metro.parent;
    picture.route = path_to(metro.parent, metro.index_of(metro.trace.moments[last_pop].vertex));
    for (const int v : picture.route) picture.nodes[v].look = "good";
    figures.emplace("metro_parents",
                    picture.figure("Each arrow means \"I was reached from there\""));
    figures.emplace("metro_search", metro.snapshot(last_pop, "The search stops at Fort"));
}

Svg fronts() {
    Strings grid(8, std::string(14, '.'));
    grid[1][2] = 'A';
    grid[6][6] = 'B';
    grid[2][11] = 'C';
    const Search found =
        search(graph_of(grid), {find_cell(grid, 'A'), find_cell(grid, 'B'), find_cell(grid, 'C')});
    const auto owner = [&](int v) { return path_to(found.parent, v).front(); };
    GridPicture picture(grid, 30);
    picture.numbers = found.dist;
    for (int v = 0; v < 8 * 14; ++v)
        picture.tints.push_back(2 * (grid[owner(v) / 14][owner(v) % 14] - 'A'));
    Svg svg = picture.figure("One search, three sources. Heavy lines: where the waves meet");
    for (int v = 0; v < 8 * 14; ++v) {
        const Point corner = {picture.centre(v).x + 15, picture.centre(v).y + 15};
        if (v % 14 < 13 && owner(v) != owner(v + 1))
            svg.line({{corner.x, corner.y - 30}, corner}, "border");
        if (v / 14 < 7 && owner(v) != owner(v + 14))
            svg.line({{corner.x - 30, corner.y}, corner}, "border");
    }
    return svg;
}

void add_step_4(Figures& figures) {
    const Example rumour(4);
    GraphPicture picture = rumour.picture;
    for (const int source : rumour.queue_at(rumour.pop_of_turn(1) - 1))
        picture.nodes[source].look = "current";
    figures.emplace("rumour", picture.figure("At minute 0, only ana and ivy know"));
    figures.emplace("fronts", fronts());
    figures.emplace("rumour_search", rumour.snapshot(rumour.pop_of_turn(3) - 1, "Minute 1 begins"));
    figures.emplace("rumour_queue", queue_figure(rumour, {1, 3, 7, 9}, "minute", 0));
}

void draw_jugs(Svg& svg, Point foot, const weave::Key& state) {
    const auto jug = [&](double x, int size, int litres) {
        svg.rect({x, foot.y - 11 * size}, 26, 11 * size, "plain");
        for (int litre = 1; litre <= litres; ++litre)
            svg.rect({x, foot.y - 11 * litre}, 26, 11, "tint3");
        svg.line({{x, foot.y - 11 * size - 3},
                  {x, foot.y},
                  {x + 26, foot.y},
                  {x + 26, foot.y - 11 * size - 3}},
                 "border");
    };
    jug(foot.x - 31, 3, state[0]);
    jug(foot.x + 5, 5, state[1]);
    svg.text({foot.x, foot.y + 16},
             '(' + std::to_string(state[0]) + ", " + std::to_string(state[1]) + ')');
}

// The moves that the example tried from one state, leaving out those that change nothing.
Svg jug_moves(const Example& jugs, const weave::Key& state) {
    const Strings moves = {"fill small", "fill big",      "empty small",
                           "empty big",  "pour into big", "pour into small"};
    int turn = 1;
    while (jugs.trace.moments[jugs.pop_of_turn(turn)].vertex != state) ++turn;
    const std::vector<weave::Key> results = jugs.tried_in_turn(turn);
    Svg svg(width, 280, "The moves from one state of the jugs");
    draw_jugs(svg, {width / 2, 76}, state);
    double x = 65;
    for (std::size_t k = 0; k < moves.size(); ++k) {
        if (results[k] == state) continue;
        svg.arrow({width / 2 + (x - width / 2) / 4, 108}, {x + (width / 2 - x) / 10, 156}, 0);
        draw_jugs(svg, {x, 222}, results[k]);
        svg.text({x, 259}, moves[k], "small soft");
        x += 110;
    }
    return svg;
}

void add_step_5(Figures& figures) {
    const Example jugs(5);
    figures.emplace("jug_moves", jug_moves(jugs, {3, 2}));
    const int stop = static_cast<int>(jugs.trace.moments.size()) - 2;
    figures.emplace("jug_states", jugs.snapshot(stop, "The states of the jugs",
                                                path_to(jugs.parent, jugs.index_of({3, 4}))));
}

Svg maze_graph() {
    GridPicture grid({"..#.", ".#..", "...."}, 44);
    grid.corner = {34, 34};
    GraphPicture graph;
    graph.edges = graph_of(grid.grid);
    graph.radius = 15;
    Svg svg(width, 190, "A grid is a graph");
    for (int v = 0; v < 12; ++v) {
        const Point at = grid.centre(v);
        if (v < 4) svg.text({at.x, 20}, std::to_string(v), "small soft");
        if (v % 4 == 0) svg.text({20, at.y}, std::to_string(v / 4), "small soft");
        const bool wall = grid.grid[v / 4][v % 4] == '#';
        graph.nodes.push_back({{276 + 50.0 * (v % 4), at.y + 6 * (at.y - 100) / 44},
                               wall ? "" : std::to_string(v / 4) + ',' + std::to_string(v % 4),
                               wall ? "ghost" : "plain",
                               ""});
    }
    grid.draw(svg);
    svg.arrow({220, 100}, {250, 100}, 0);
    graph.draw(svg);
    return svg;
}

// The eight moves that the example tried from its first square, moved to the middle of a board.
Svg knight_moves(const Example& knight) {
    const GridPicture board(Strings(5, "....."), 52);
    Svg svg = board.figure("Each label is dr, dc");
    for (const weave::Key& move : knight.tried_in_turn(1)) {
        const int dr = move[0];
        const int dc = move[1];
        const Point at = board.centre((2 + dr) * 5 + 2 + dc);
        svg.rect({at.x - 26, at.y - 26}, 52, 52, "tint1");
        svg.text(at, std::to_string(dr) + ", " + std::to_string(dc));
        svg.arrow(board.centre(12), at, 24);
    }
    svg.text(board.centre(12), "\xE2\x99\x9E", "big");  // a chess knight
    return svg;
}

void add_step_6(Figures& figures) {
    const Example knight(6);
    const auto maze = [](Take take, const std::string& opening) {
        const GridPicture picture = solved_maze(big_maze(), 30, take);
        return picture.figure(opening + base::count_of(picture.route.size() - 1, "move"));
    };
    figures.emplace("maze_wave", maze(Take::oldest, "The shortest route from S to E: "));
    figures.emplace("maze_stack", maze(Take::newest, "With a stack for the queue: "));
    figures.emplace("maze_graph", maze_graph());
    figures.emplace("knight_moves", knight_moves(knight));
    figures.emplace("knight_search",
                    knight.snapshot(knight.pop_of_turn(3) - 1, "The knight's search"));
}

}  // namespace

void add_lesson_figures(Figures& figures) {
    add_step_1(figures);
    add_step_2(figures);
    add_step_3(figures);
    add_step_4(figures);
    add_step_5(figures);
    add_step_6(figures);
}

}  // namespace figures
