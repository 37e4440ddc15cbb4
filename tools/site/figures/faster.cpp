// The figures of docs/faster.md, one for each rung.
#include <algorithm>
#include <deque>

#include "site/figures/figures.h"
#include "site/figures/mazes.h"

namespace figures {
namespace {

void box(Svg& svg, Point centre, double side, const std::string& look, const std::string& words) {
    svg.rect({centre.x - side / 2, centre.y - side / 2}, side, side, look);
    svg.text(centre, words, look == "wall" || look == "current" ? "small inverse" : "small");
}

// Paints the cells for which `chosen` holds over a picture that is already drawn.
template <class Test>
int shade(Svg& svg, const GridPicture& picture, const std::string& look, Test chosen) {
    const std::string cells = base::join(picture.grid, "");
    int count = 0;
    for (int v = 0; v < static_cast<int>(cells.size()); ++v) {
        if (!chosen(v)) continue;
        const bool letter = cells[v] != '.' && cells[v] != '#';
        box(svg, picture.centre(v), picture.cell, look, letter ? std::string(1, cells[v]) : "");
        ++count;
    }
    return count;
}

Svg flat_array() {
    const GridPicture picture({"######", ".....#", ".....#", ".....#", "######"}, 38);
    Svg svg = picture.figure("Off either side of any row lies a wall of the spare column.");
    const std::string cells = base::join(picture.grid, "");
    const int here = 12;
    const int step = static_cast<int>(picture.grid[0].size());
    for (int v = 0; v < static_cast<int>(cells.size()); ++v) {
        const std::string look = cells[v] == '#' ? "wall" : v == here ? "current" : "plain";
        box(svg, picture.centre(v), picture.cell, look, std::to_string(v));
    }
    for (const int v : {here - step, here + step, here - 1, here + 1}) {
        box(svg, picture.centre(v), picture.cell - 9, "waiting", std::to_string(v));
    }
    svg.text({58, picture.centre(here - step).y}, "up: -6", "small");
    svg.text({58, picture.centre(here + step).y}, "down: +6", "small");
    svg.text({width - 58, picture.centre(here - step).y}, "left: -1", "small");
    svg.text({width - 58, picture.centre(here + step).y}, "right: +1", "small");
    return svg;
}

Svg no_branches() {
    Svg svg(width, 240, "Each neighbour is written down, but only a new one moves the end along.");
    Strings kept;
    double y = 36;
    for (const auto& [cell, is_new] :
         {std::pair{"6", true}, {"18", false}, {"11", false}, {"13", true}}) {
        svg.text({24, y}, std::string("cell ") + cell + (is_new ? " is new" : " is blocked"),
                 "small left");
        const auto place = [&](std::size_t i) { return Point{180 + 42.0 * i, y}; };
        for (std::size_t i = 0; i < 4; ++i) box(svg, place(i), 36, "ghost", "");
        for (std::size_t i = 0; i < kept.size(); ++i) box(svg, place(i), 36, "done", kept[i]);
        box(svg, place(kept.size()), 36, is_new ? "done" : "waiting", cell);
        if (is_new) kept.emplace_back(cell);
        svg.text({350, y}, is_new ? "end += 1" : "end += 0", "small left");
        y += 46;
    }
    svg.text({width / 2, 216}, "A blocked cell is written too, and then written over.",
             "small soft");
    return svg;
}

Svg tile() {
    const Strings walls = {"S.......", "........", "...##...", "...#....",
                           "........", ".##.....", "......#.", "........"};
    const Ints dist = search(graph_of(walls), {0}).dist;
    const Lists moves = graph_of(Strings(8, "........"));
    const auto in_frontier = [&](int v) { return dist[v] == 5; };
    const auto shifted = [&](int v) {
        return std::any_of(moves[v].begin(), moves[v].end(), in_frontier);
    };

    Svg svg(width, 196, "One round in one tile: shift the frontier four ways, then mask it.");
    GridPicture picture(walls, 16);
    const auto panel = [&](double left, const std::string& label, const auto& chosen) {
        picture.corner.x = left;
        picture.draw(svg);
        for (int v = 0; v < 64; ++v) {
            if (v > 0 && dist[v] >= 0 && dist[v] <= 5) box(svg, picture.centre(v), 16, "tint3", "");
        }
        for (int v = 0; v < 64; ++v) {
            if (chosen(v)) svg.circle(picture.centre(v), 5, "hot");
        }
        svg.text({left + 64, 170}, label, "small");
    };
    panel(20, "the frontier", in_frontier);
    panel(166, "shifted four ways", shifted);
    panel(312, "AND unseen", [&](int v) { return shifted(v) && dist[v] > 5; });
    return svg;
}

Svg detours() {
    GridPicture picture({"......#.......", ".S....#.......", "......#..#....", "......#..#....",
                         ".........#....", "...#######..E.", "..#......#....", ".........#...."},
                        30);
    const Lists graph = graph_of(picture.grid);
    const int start = find_cell(picture.grid, 'S');
    Ints& count = picture.numbers;
    count.assign(graph.size(), -1);
    count[start] = 0;
    for (std::deque<int> queue = {start}; !queue.empty();) {
        const int v = queue.front();
        queue.pop_front();
        for (const int next : graph[v]) {
            const int cost = next < v ? 1 : 0;  // up and left lead to lower numbers
            if (count[next] >= 0 && count[next] <= count[v] + cost) continue;
            count[next] = count[v] + cost;
            queue.insert(cost == 0 ? queue.begin() : queue.end(), next);
        }
    }
    picture.route = solved_maze(picture.grid, picture.cell).route;
    const int taken = count[find_cell(picture.grid, 'E')];
    const int moves = static_cast<int>(picture.route.size()) - 1;
    return picture.figure("Detours to each cell. E is " + std::to_string(moves - 2 * taken) +
                          " + 2 x " + std::to_string(taken) + " = " + std::to_string(moves) +
                          " moves from S.");
}

Svg both_ends() {
    const Strings grid = {"S..#.....#...", "##.#.###.#.#.", "...........#.", ".###.#.#####.",
                          ".#...#...#...", "##.###.#.###.", "...#...#...#.", ".###.#####.##",
                          ".#...#.......", "##.###.#####.", "...#...#....E"};
    const Lists graph = graph_of(grid);
    const int target = find_cell(grid, 'E');
    const Ints from_start = search(graph, {find_cell(grid, 'S')}).dist;
    const Ints from_target = search(graph, {target}).dist;
    const int moves = from_start[target];
    const auto within = [](const Ints& dist, int most) {
        return [&dist, most](int v) { return dist[v] >= 0 && dist[v] <= most; };
    };

    Svg svg(width, 244, "Two searches that meet half way visit fewer cells than one.");
    GridPicture picture(grid, 16);
    picture.corner.x = 14;
    picture.draw(svg);
    int cells = shade(svg, picture, "tint0", within(from_start, moves));
    svg.text({118, 220}, "from S: " + base::count_of(cells, "cell"), "small");
    picture.corner.x = 238;
    picture.draw(svg);
    cells = shade(svg, picture, "tint0", within(from_start, moves / 2));
    cells += shade(svg, picture, "tint3", within(from_target, moves - moves / 2 - 1));
    svg.text({342, 220}, "from both: " + base::count_of(cells, "cell"), "small");
    return svg;
}

Svg vector_read() {
    GridPicture picture(
        {"..#.....#....#..", "..#..##.#....#..", ".....#..#.##....", "###..#.....#..##",
         ".....#.##..#....", ".##.....#....#..", "..#..#..#.####..", "..#..#.........."},
        25);
    picture.corner.x = 44;
    Svg svg(width, 320, "Eight rows of sixteen characters become sixteen bytes: two tiles.");
    picture.draw(svg);
    for (int row = 0; row < 8; ++row) {
        svg.text({38, picture.centre(16 * row).y}, std::to_string(1 << row), "small soft right");
    }
    for (int col = 0; col < 16; ++col) {
        int byte = 0;
        for (int row = 0; row < 8; ++row) byte |= picture.grid[row][col] == '#' ? 0 : 1 << row;
        const double x = picture.centre(col).x;
        const char* const digits = "0123456789abcdef";
        svg.arrow({x, 222}, {x, 246}, 2);
        box(svg, {x, 260}, 25, col < 8 ? "tint0" : "tint3", {digits[byte / 16], digits[byte % 16]});
    }
    svg.text({width / 2, 296}, "A byte, in hexadecimal, for each column's open cells: two tiles.",
             "small soft");
    return svg;
}

}  // namespace

void add_faster_figures(Figures& figures) {
    figures.emplace("fast_flat_array", flat_array());
    figures.emplace("fast_no_branches", no_branches());
    figures.emplace("fast_tile", tile());
    figures.emplace("fast_detours", detours());
    figures.emplace("fast_both_ends", both_ends());
    figures.emplace("fast_vector_read", vector_read());
}

}  // namespace figures
