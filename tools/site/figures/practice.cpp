// The figures that explain the practice lesson.
#include <algorithm>

#include "site/figures/figures.h"
#include "site/figures/mazes.h"

namespace figures {
namespace {

Strings bay() {
    return {"S~.E", ".##.", "...."};
}

// The bay as it is in an odd minute.
Strings flooded_bay() {
    Strings grid = bay();
    for (std::string& row : grid) std::replace(row.begin(), row.end(), '~', '#');
    return grid;
}

// The sandbank is next to S alone, so with one mark for each cell it is only tried at high tide.
Svg bay_by_place() {
    GridPicture picture = solved_maze(flooded_bay(), 46);
    picture.grid = bay();
    picture.letters_aside = true;
    return picture.figure("One mark for each cell: " +
                          base::count_of(picture.route.size() - 1, "minute"));
}

// The search of the bay's states, up to a minute. High tide's are numbered after low tide's.
Svg bay_copies(int last_minute, const std::string& title) {
    std::vector<GridPicture> copies = {{bay(), 44}, {flooded_bay(), 44}};
    const Lists steps = graph_of(bay());
    const int cells = static_cast<int>(steps.size());
    Lists moves;
    for (const int next_tide : {1, 0}) {
        const std::string then = base::join(copies[next_tide].grid, "");
        for (int cell = 0; cell < cells; ++cell) {
            Ints places = steps[cell];
            places.push_back(cell);
            moves.emplace_back();
            for (const int place : places) {
                if (then[place] != '#') moves.back().push_back(next_tide * cells + place);
            }
        }
    }
    const Search found = search(moves, {find_cell(bay(), 'S')});
    for (int state = 0; state < 2 * cells; ++state) {
        GridPicture& copy = copies[state / cells];
        copy.letters_aside = true;
        copy.numbers.push_back(found.dist[state] <= last_minute ? found.dist[state] : -1);
    }

    Svg svg = side_by_side(copies, {"low tide: dist[0]", "high tide: dist[1]"}, title);
    svg.arrow({216, 76}, {244, 76}, 0);
    svg.arrow({244, 96}, {216, 96}, 0);
    const int end = find_cell(bay(), 'E');
    if (found.dist[end] > last_minute) return svg;
    for (const int state : path_to(found.parent, end)) {
        const Point at = copies[state / cells].centre(state % cells);
        svg.line({{at.x - 9, at.y + 13}, {at.x + 9, at.y + 13}}, "route");
    }
    return svg;
}

Svg ferries() {
    const Strings ports = {"Holm", "Ness", "Wick", "Skye"};
    GraphPicture forwards =
        graph_picture({{1}, {2}, {0, 3}, {}}, {{60, 50}, {170, 50}, {60, 150}, {170, 150}}, ports);
    forwards.one_way = true;
    forwards.radius = 25;
    GraphPicture reversed = forwards;
    reversed.edges.assign(ports.size(), {});
    for (int v = 0; v < 4; ++v) {
        reversed.nodes[v].at.x += 230;
        for (const int next : forwards.edges[v]) reversed.edges[next].push_back(v);
    }
    reversed.show_distances(search(reversed.edges, {3}).dist);
    Svg svg(width, 225, "One-way ferries, and the same reversed");
    forwards.draw(svg);
    reversed.draw(svg);
    svg.text({115, 203}, "graph", "small soft");
    svg.text({345, 203}, "reversed, searched from Skye", "small soft");
    return svg;
}

}  // namespace

void add_practice_figures(Figures& figures) {
    figures.emplace("bay", GridPicture(bay(), 46).figure(
                               "~ is the sandbank. The two solid cells are deep water"));
    figures.emplace("bay_by_place", bay_by_place());
    figures.emplace("bay_copies", bay_copies(4, "One copy of the bay for each tide"));
    figures.emplace("bay_search", bay_copies(2, "The search of the bay, after two minutes"));
    figures.emplace("ferries", ferries());
}

}  // namespace figures
