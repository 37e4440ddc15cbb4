#include "site/figures/mazes.h"

#include <utility>

#include "06_grids/exercises.h"

namespace figures {

Strings big_maze() {
    return {
        "....#.........",  //
        ".S..#..####.#.",  //
        "....#.....#.#.",  //
        ".##.####..#...",  //
        "..#.......#.E.",  //
        "..#..#.####...",  //
        ".....#.....##.",  //
        ".....#........",  //
    };
}

Lists graph_of(const Strings& grid) {
    const int cols = static_cast<int>(grid[0].size());
    Lists graph(grid.size() * cols);
    for (int v = 0; v < static_cast<int>(graph.size()); ++v) {
        if (grid[v / cols][v % cols] == '#') continue;
        for (const auto& [row, col] : open_neighbors(grid, v / cols, v % cols)) {
            graph[v].push_back(row * cols + col);
        }
    }
    return graph;
}

int find_cell(const Strings& grid, char letter) {
    return static_cast<int>(base::join(grid, "").find(letter));
}

GridPicture::GridPicture(Strings rows, double cell_size)
    : grid(std::move(rows)), cell(cell_size), corner{(width - cell * grid[0].size()) / 2, 20} {}

int GridPicture::vertex(std::pair<int, int> position) const {
    return position.first * static_cast<int>(grid[0].size()) + position.second;
}

Point GridPicture::centre(int vertex) const {
    const int row = vertex / static_cast<int>(grid[0].size());
    const int col = vertex % static_cast<int>(grid[0].size());
    return {corner.x + cell * (col + 0.5), corner.y + cell * (row + 0.5)};
}

double GridPicture::bottom() const {
    return corner.y + cell * grid.size();
}

void GridPicture::draw(Svg& svg) const {
    const std::string cells = base::join(grid, "");
    const int count = static_cast<int>(cells.size());
    const auto number = [&](int v) { return numbers.empty() ? -1 : numbers[v]; };
    const auto look = [&](int v) {
        if (!tints.empty()) return tint(tints[v]);
        return cells[v] == '#' ? "wall" : tint(number(v) < 0 ? -1 : number(v) / numbers_per_tint);
    };
    for (int v = 0; v < count; ++v) {
        svg.rect({centre(v).x - cell / 2, centre(v).y - cell / 2}, cell, cell, look(v));
    }
    std::vector<Point> points;
    for (const int v : route) points.push_back(centre(v));
    if (!points.empty()) svg.line(points, "route");
    // The line gives way to what is written in the middle of its cells.
    if (!numbers.empty() || letters_aside) {
        for (const int v : route) svg.circle(centre(v), 10, look(v) + " bare");
    }
    for (int v = 0; v < count; ++v) {
        const bool lettered = cells[v] != '.' && cells[v] != '#';
        if (lettered) {
            const double aside = letters_aside ? cell / 2 - 9 : 0;
            const Point at = {centre(v).x - aside, centre(v).y - aside};
            svg.circle(at, cell < 26 || letters_aside ? 8 : 12, "solid");
            svg.text(at, std::string(1, cells[v]), "small bold inverse");
        }
        if ((!lettered || letters_aside) && number(v) >= 0 && cell >= 26) {
            svg.text(centre(v), std::to_string(number(v)),
                     cells[v] == '#' ? "small inverse" : "small");
        }
    }
}

Svg GridPicture::figure(const std::string& caption) const {
    Svg svg(width, bottom() + 46, caption);
    draw(svg);
    svg.text({width / 2, bottom() + 24}, caption, "small soft");
    return svg;
}

Svg side_by_side(std::vector<GridPicture>& pictures, const Strings& labels,
                 const std::string& title) {
    const double each = pictures[0].cell * pictures[0].grid[0].size();
    const double gap = (width - each * pictures.size()) / (pictures.size() + 1);
    Svg svg(width, pictures[0].bottom() + 46, title);
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        GridPicture& picture = pictures[i];
        picture.corner.x = gap + (each + gap) * i;
        picture.draw(svg);
        svg.text({picture.corner.x + each / 2, picture.bottom() + 24}, labels[i], "small soft");
    }
    return svg;
}

GridPicture solved_maze(const Strings& grid, double cell, Take take) {
    const int target = find_cell(grid, 'E');
    const Search found = search(graph_of(grid), {find_cell(grid, 'S')}, target, take);
    GridPicture picture(grid, cell);
    picture.numbers = found.dist;
    picture.numbers_per_tint = found.dist[target] / 6 + 1;
    picture.route = path_to(found.parent, target);
    return picture;
}

}  // namespace figures
