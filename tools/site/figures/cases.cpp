#include "site/figures/cases.h"

#include <algorithm>
#include <map>

#include "01_queues_and_trees/exercises.h"
#include "02_friend_network/exercises.h"
#include "03_routes/exercises.h"
#include "04_rounds_and_sources/exercises.h"
#include "05_hidden_graphs/exercises.h"
#include "06_grids/exercises.h"
#include "base/error.h"
#include "site/figures/figures.h"
#include "site/figures/mazes.h"

namespace figures {
namespace {

using Cases = std::map<std::string, Case>;

// Values as they are written in C++.
std::string show(long long number) {
    return std::to_string(number);
}

std::string show(const std::string& text) {
    return '"' + text + '"';
}

std::string show(std::pair<int, int> pair) {
    return '{' + show(pair.first) + ", " + show(pair.second) + '}';
}

template <class Item>
std::string show(const std::vector<Item>& items) {
    Strings parts;
    parts.reserve(items.size());
    for (const Item& item : items) parts.push_back(show(item));
    return '{' + base::join(parts, ", ") + '}';
}

// Files a case under the name of the function in `call`.
template <class Answer>
void add(Cases& cases, const std::string& input, const std::string& call, const Answer& answer,
         const Svg& figure) {
    Strings lines = base::lines_of(input);
    const std::string result = "returns " + show(answer);
    lines.push_back(call + (call.size() + result.size() > 64 ? "\n    " : " ") + result);
    cases.emplace(call.substr(0, call.find('(')), Case{lines, figure});
}

void add_step_1(Cases& cases) {
    const Lists children = {{}, {5}, {4, 1}, {}, {0, 3}, {}};
    const std::string input = "children = " + show(children);
    GraphPicture tree = graph_picture(
        children, {{120, 166}, {310, 104}, {240, 42}, {220, 166}, {170, 104}, {310, 166}});
    add(cases, input, "level_order(children, 2)", level_order(children, 2),
        tree.figure("The root is vertex 2"));
    tree.show_distances(depths(children, 2));
    add(cases, input, "depths(children, 2)", depths(children, 2),
        tree.figure("Badges show depths"));
}

void add_two_teams(Cases& cases) {
    const Lists four = build_graph(4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}});
    const Lists five = build_graph(5, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}});
    GraphPicture even = graph_picture(four, {{70, 55}, {170, 55}, {170, 155}, {70, 155}});
    GraphPicture odd =
        graph_picture(five, {{340, 42}, {405, 90}, {380, 160}, {300, 160}, {275, 90}});
    even.show_distances(two_teams(four));
    Ints alternating = distances(five, 0);
    for (int& team : alternating) team %= 2;
    odd.show_distances(alternating);
    odd.route = {2, 3};
    Svg svg = odd.figure("Badges show teams. On the right, rivals 2 and 3 clash");
    even.draw(svg);
    add(cases, "two_teams(ring_of_four) returns " + show(two_teams(four)),
        "two_teams(ring_of_five)", two_teams(five), svg);
}

void add_step_2(Cases& cases) {
    const std::vector<std::pair<int, int>> friendships = {{0, 1}, {2, 1}};
    const Lists built = build_graph(4, friendships);
    add(cases, "friendships = " + show(friendships), "build_graph(4, friendships)", built,
        graph_picture(built, {{80, 42}, {180, 42}, {280, 42}, {380, 42}})
            .figure("Four people, two friendships"));

    const Lists square = build_graph(6, {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {2, 4}});
    GraphPicture picture =
        graph_picture(square, {{90, 130}, {90, 45}, {190, 45}, {190, 130}, {290, 45}, {370, 130}});
    picture.show_distances(distances(square, 1));
    add(cases, "graph = " + show(square), "distances(graph, 1)", distances(square, 1),
        picture.figure("Badges show distances from vertex 1"));

    const Lists groups = build_graph(6, {{0, 1}, {1, 2}, {0, 2}, {3, 4}});
    add(cases, "graph = " + show(groups), "count_groups(graph)", count_groups(groups),
        graph_picture(groups, {{110, 42}, {60, 120}, {160, 120}, {275, 42}, {275, 120}, {385, 80}})
            .figure("A vertex on its own is a group too"));
    add_two_teams(cases);
}

void add_step_3(Cases& cases) {
    const Ints parent = {2, 0, 2, 1, 2, -1};
    GraphPicture arrows =
        graph_picture({}, {{170, 42}, {280, 42}, {60, 42}, {390, 42}, {170, 115}, {335, 115}});
    arrows.parent = parent;
    arrows.route = follow_parents(parent, 3);
    add(cases, "parent = " + show(parent), "follow_parents(parent, 3)", arrows.route,
        arrows.figure("Arrows point at parents"));

    const Lists ring = build_graph(6, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}, {3, 5}});
    GraphPicture picture =
        graph_picture(ring, {{60, 90}, {135, 42}, {225, 42}, {300, 90}, {180, 140}, {400, 90}});
    picture.route = shortest_route(ring, 0, 5);
    add(cases, "graph = " + show(ring), "shortest_route(graph, 0, 5)", picture.route,
        picture.figure("From 0 to 5"));

    const Lists diamonds =
        build_graph(7, {{0, 1}, {0, 2}, {1, 3}, {2, 3}, {3, 4}, {3, 5}, {4, 6}, {5, 6}});
    picture = graph_picture(
        diamonds, {{50, 95}, {140, 45}, {140, 145}, {230, 95}, {320, 45}, {320, 145}, {410, 95}});
    for (int v = 0; v < 7; ++v) picture.nodes[v].badge = show(count_routes(diamonds, 0, v));
    add(cases, "", "count_routes(graph, 0, 6)", count_routes(diamonds, 0, 6),
        picture.figure("Badges count the shortest routes from vertex 0"));
}

void add_step_4(Cases& cases) {
    const Lists graph = build_graph(6, {{0, 1}, {0, 2}, {1, 2}, {1, 3}, {2, 4}});
    GraphPicture picture =
        graph_picture(graph, {{60, 88}, {165, 45}, {165, 130}, {280, 45}, {280, 130}, {395, 88}});
    picture.show_distances(distances(graph, 0));
    add(cases, "graph = " + show(graph), "layers(graph, 0)", layers(graph, 0),
        picture.figure("Badges show distances from vertex 0"));

    const Lists chain = build_graph(6, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}});
    picture =
        graph_picture(chain, {{45, 48}, {119, 48}, {193, 48}, {267, 48}, {341, 48}, {415, 48}});
    picture.show_distances(nearest_source(chain, {0, 5}));
    add(cases, "", "nearest_source(graph, {0, 5})", nearest_source(chain, {0, 5}),
        picture.figure("Badges show the distance to the nearest source"));

    const Lists office = build_graph(6, {{0, 2}, {1, 3}, {2, 4}, {3, 4}, {4, 5}});
    picture =
        graph_picture(office, {{65, 45}, {65, 125}, {175, 45}, {175, 125}, {285, 85}, {395, 85}});
    picture.show_distances(nearest_source(office, {0, 1}));
    add(cases, "", "minutes_to_spread(graph, {0, 1})", minutes_to_spread(office, {0, 1}),
        picture.figure("Badges show the minute in which each vertex hears"));
}

// The numbers within three presses of 3, in a column for each count of presses.
Svg presses_figure() {
    Lists moves(13);
    for (int number = 0; number <= 12; ++number) {
        if (number * 2 <= 12) moves[number].push_back(number * 2);
        if (number > 0) moves[number].push_back(number - 1);
    }
    const Search found = search(moves, {3});
    GraphPicture picture;
    picture.arrows_from_parents = true;
    Ints node_of(13, -1);
    Ints filled(4, 0);
    for (const Ints& queue : found.queues) {
        const int number = queue.front();
        const int presses = found.dist[number];
        if (presses > 3) break;
        const double column = std::count(found.dist.begin(), found.dist.end(), presses);
        node_of[number] = static_cast<int>(picture.nodes.size());
        picture.nodes.push_back(
            {{60.0 + 113 * presses, 125 + 54 * (filled[presses]++ - (column - 1) / 2)},
             show(number),
             tint(presses),
             show(presses)});
        picture.parent.push_back(node_of[found.parent[number]]);
    }
    picture.route = follow_parents(picture.parent, node_of[10]);
    return picture.figure("From 3, with a limit of 12. Badges count presses");
}

void add_word_ladder(Cases& cases) {
    const Strings words = {"cold", "bold", "cord", "card", "ward", "warm", "word"};
    const Strings ladder = word_ladder(words, "cold", "warm");
    Lists edges(words.size());
    for (int a = 0; a < 7; ++a) {
        for (int b = 0; b < 7; ++b) {
            if (word_ladder(words, words[a], words[b]).size() == 2) edges[a].push_back(b);
        }
    }
    GraphPicture picture = graph_picture(
        edges, {{50, 60}, {50, 140}, {140, 90}, {230, 45}, {320, 90}, {410, 90}, {230, 135}},
        words);
    picture.radius = 24;
    for (const std::string& word : ladder) {
        picture.route.push_back(
            static_cast<int>(std::find(words.begin(), words.end(), word) - words.begin()));
    }
    add(cases, "", R"(word_ladder(words, "cold", "warm"))", ladder,
        picture.figure("A line joins two words that differ in one letter"));
}

void add_meet_in_the_middle(Cases& cases) {
    Strings field(13, std::string(15, '.'));
    field[6][4] = 'S';
    field[6][10] = 'E';
    const Lists graph = graph_of(field);
    const int start = find_cell(field, 'S');
    const int target = find_cell(field, 'E');
    GridPicture one(field, 14);
    GridPicture two(field, 14);
    one.numbers_per_tint = two.numbers_per_tint = 2;
    one.corner.x = 14;
    two.corner.x = 236;
    one.numbers = search(graph, {start}, target).dist;
    two.numbers = Ints(graph.size(), -1);
    const Ints nearest = nearest_source(graph, {start, target});
    const auto neighbors = [&](int v) {
        for (const int next : graph[v]) two.numbers[next] = nearest[next];
        return graph[v];
    };
    const int answer = meet_in_the_middle(neighbors, start, target);
    Svg svg(width, one.bottom() + 46, "Searching from one end, and from both");
    for (const GridPicture* picture : {&one, &two}) {
        const auto seen = std::count_if(picture->numbers.begin(), picture->numbers.end(),
                                        [](int n) { return n >= 0; });
        picture->draw(svg);
        svg.text({picture->corner.x + 105, one.bottom() + 24},
                 (picture == &one ? "one end: " : "both ends: ") + base::count_of(seen, "cell") +
                     " seen",
                 "small soft");
    }
    add(cases, "", "meet_in_the_middle(neighbors, S, E)", answer, svg);
}

void add_step_5(Cases& cases) {
    add(cases, "", "fewest_presses(3, 10, 12)", fewest_presses(3, 10, 12), presses_figure());
    add_word_ladder(cases);
    add_meet_in_the_middle(cases);
}

void add_fewest_walls(Cases& cases) {
    const Strings grid = {"S.##..#..", "..#...##.", "..##..#..", "..##..#.E"};
    GridPicture picture(grid, 40);
    for (int v = 0; v < 4 * 9; ++v) {
        Strings moved = grid;
        char& cell = moved[v / 9][v % 9];
        const int own_wall = cell == '#' ? 1 : 0;
        moved[3][8] = '.';
        if (cell != 'S') cell = 'E';
        picture.numbers.push_back(cell == 'S' ? 0 : fewest_walls(moved) + own_wall);
    }
    add(cases, "", "fewest_walls(grid)", fewest_walls(grid),
        picture.figure("The fewest walls broken to stand in each cell"));
}

void add_step_6(Cases& cases) {
    const Strings small = {"S.#.", "....", ".#.E"};
    const GridPicture around(small, 50);
    Svg svg = around.figure("From row 0, column 1");
    for (const auto& [row, col] : open_neighbors(small, 0, 1)) {
        svg.arrow(around.centre(1), around.centre(row * 4 + col), 14, "route");
    }
    svg.circle(around.centre(1), 8, "hot");
    add(cases, "grid = " + show(small), "open_neighbors(grid, 0, 1)", open_neighbors(small, 0, 1),
        svg);

    const Lists table = {{0, 1, 0, 0}, {0, 1, 0, 1}, {0, 0, 0, 0}};
    Strings drawn(3, "....");
    for (int v = 0; v < 12; ++v) drawn[v / 4][v % 4] = table[v / 4][v % 4] == 1 ? '#' : '.';
    GridPicture between(drawn, 46);
    between.numbers = distances(graph_of(drawn), 0);
    between.numbers_per_tint = 2;
    between.route = shortest_route(graph_of(drawn), 0, 3);
    add(cases, "grid = " + show(table), "shortest_path_between(grid, {0, 0}, {0, 3})",
        shortest_path_between(table, {0, 0}, {0, 3}),
        between.figure("Cells show moves from the start"));

    const Strings maze = {"S.#...", ".##.#.", "....#E", ".#.#.."};
    add(cases, "grid = " + show(maze), "shortest_path(grid)", shortest_path(maze),
        solved_maze(maze, 44).figure("Cells show moves from S"));
    add_fewest_walls(cases);
}

const Cases& all_cases() {
    static const Cases all = [] {
        Cases cases;
        for (const auto add_step :
             {add_step_1, add_step_2, add_step_3, add_step_4, add_step_5, add_step_6}) {
            add_step(cases);
        }
        return cases;
    }();
    return all;
}

}  // namespace

const Case& find_case(const std::string& exercise) {
    const auto found = all_cases().find(exercise);
    if (found == all_cases().end()) throw base::UserError("there is no drawn case for " + exercise);
    return found->second;
}

void add_case_figures(Figures& figures) {
    for (const auto& [exercise, one] : all_cases()) figures.emplace(exercise, one.figure);
}

}  // namespace figures
