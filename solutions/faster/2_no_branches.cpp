// shortest_path, rung 2: a frontier without branches.
// In a maze the processor cannot guess whether a neighbour is open, and each wrong guess costs
// more than the visit itself. So we never ask: we write every neighbour down, and keep the new.
#include <cstddef>
#include <string>
#include <vector>

int shortest_path(const std::vector<std::string>& grid) {
    // One spare column is both the right border of its row and the left border of the next.
    const std::size_t width = grid[0].size() + 1;
    std::vector<char> bordered((grid.size() + 2) * width, '#');
    char* const cells = bordered.data();
    std::size_t start = 0;
    std::size_t target = 0;
    for (std::size_t row = 0; row < grid.size(); ++row) {
        const std::string& line = grid[row];
        const std::size_t first = (row + 1) * width;
        line.copy(cells + first, line.size());
        if (const auto col = line.find('S'); col != std::string::npos) start = first + col;
        if (const auto col = line.find('E'); col != std::string::npos) target = first + col;
    }

    std::vector<std::size_t> frontier = {start};
    std::vector<std::size_t> next;
    std::size_t count = 1;  // how much of `frontier` is in use
    cells[start] = '#';
    for (int moves = 1; count > 0; ++moves) {
        if (next.size() < 4 * count) next.resize(8 * count);
        std::size_t* end = next.data();
        const auto visit = [&](std::size_t cell) {
            *end = cell;
            end += cells[cell] != '#';  // adds 0 for a wall, which the next visit overwrites
            cells[cell] = '#';
        };
        const std::size_t* const current = frontier.data();
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t cell = current[i];
            visit(cell - width);
            visit(cell + width);
            visit(cell - 1);
            visit(cell + 1);
        }
        if (cells[target] == '#') return moves;
        count = end - next.data();
        frontier.swap(next);
    }
    return -1;
}
