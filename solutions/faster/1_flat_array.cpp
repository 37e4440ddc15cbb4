// shortest_path, rung 1: one flat array with a border of walls.
// A cell is one number, a move is one addition, and one look answers all three questions:
// is it on the grid, is it open, is it new?
#include <cstddef>
#include <string>
#include <vector>

int shortest_path(const std::vector<std::string>& grid) {
    // One spare column is both the right border of its row and the left border of the next.
    const std::size_t width = grid[0].size() + 1;
    std::vector<char> cells((grid.size() + 2) * width, '#');
    std::size_t start = 0;
    std::size_t target = 0;
    for (std::size_t row = 0; row < grid.size(); ++row) {
        const std::string& line = grid[row];
        const std::size_t first = (row + 1) * width;
        line.copy(&cells[first], line.size());
        if (const auto col = line.find('S'); col != std::string::npos) start = first + col;
        if (const auto col = line.find('E'); col != std::string::npos) target = first + col;
    }

    // Searching round by round needs no dist. A cell that has been seen becomes a wall.
    std::vector<std::size_t> frontier = {start};
    std::vector<std::size_t> next;
    cells[start] = '#';
    for (int moves = 1; !frontier.empty(); ++moves) {
        const auto visit = [&](std::size_t cell) {
            if (cells[cell] == '#') return;
            cells[cell] = '#';
            next.push_back(cell);
        };
        for (const std::size_t cell : frontier) {
            visit(cell - width);
            visit(cell + width);
            visit(cell - 1);
            visit(cell + 1);
        }
        if (cells[target] == '#') return moves;
        frontier.swap(next);
        next.clear();
    }
    return -1;
}
