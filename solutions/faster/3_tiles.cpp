// shortest_path, rung 3: 64 cells to a word.
// The grid is cut into tiles of 8 x 8 cells, one bit each. A shift moves all of a tile's frontier
// at once, and an AND drops the walls and the cells already seen.
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace {

// A set of cells in an 8 x 8 tile. Each byte is a column: (row, col) is bit 8 * col + row.
using Bits = std::uint64_t;
constexpr Bits top_row = 0x0101010101010101;
constexpr Bits bottom_row = top_row << 7;

enum Way { up, down, left, right };

// Where `cells` are after one move, if they stay in their tile.
template <Way way>
Bits moved(Bits cells) {
    if (way == up) return (cells & ~top_row) >> 1;
    if (way == down) return (cells & ~bottom_row) << 1;
    return way == left ? cells >> 8 : cells << 8;
}

// Where the others are, in the tile next door.
template <Way way>
Bits spilled(Bits cells) {
    if (way == up) return (cells & top_row) << 7;
    if (way == down) return (cells & bottom_row) >> 7;
    return way == left ? cells << 56 : cells >> 56;
}

template <Way way>
std::size_t next_door(std::size_t tile, std::size_t stride) {
    if (way == up) return tile - stride;
    if (way == down) return tile + stride;
    return way == left ? tile - 1 : tile + 1;
}

struct Cell {
    std::size_t row = 0;
    std::size_t col = 0;
};

// The grid as tiles, band after band of eight rows, with a band of walls above and below.
struct Maze {
    std::size_t stride = 0;    // from a tile to the one below it
    std::vector<Bits> unseen;  // the open cells that the search has yet to visit
    Cell start;
    Cell target;

    Maze(std::size_t rows, std::size_t cols) {
        // At least one column is spare, so a move off either side meets a wall. With under eight
        // rows a row is spare too, and any tile will do as the one above or below.
        const std::size_t across = cols / 8 + 1;
        stride = rows < 8 ? 1 : across;
        unseen.resize(((rows + 7) / 8 + 1) * stride + across);
    }

    std::size_t tile(Cell cell) const { return (cell.row / 8 + 1) * stride + cell.col / 8; }
    static Bits bit(Cell cell) { return Bits{1} << (cell.col % 8 * 8 + cell.row % 8); }
};

// Eight characters, the first in the lowest byte. Compilers turn this into one load.
Bits word_at(const char* text) {
    const auto at = [&](int col) { return Bits{static_cast<unsigned char>(text[col])} << 8 * col; };
    return at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7);
}

// The characters of a word that are not walls, as the top row of a tile.
Bits open_cells(Bits word) {
    const Bits differs = word ^ (top_row * '#');  // a wall is now a zero byte
    // Adding 127 to a byte's low seven bits carries into the eighth unless they are all zero.
    return ((((differs & ~bottom_row) + ~bottom_row) | differs) & bottom_row) >> 7;
}

void find_ends(const std::string& line, std::size_t row, Maze& maze) {
    if (const auto col = line.find('S'); col != std::string::npos) maze.start = {row, col};
    if (const auto col = line.find('E'); col != std::string::npos) maze.target = {row, col};
}

void read_row(const std::string& line, std::size_t row, Maze& maze) {
    Bits* const band = &maze.unseen[maze.tile({row, 0})];
    const char* const text = line.data();
    const std::size_t cols = line.size();
    Bits all_text = 0;
    std::size_t col = 0;
    for (; col + 8 <= cols; col += 8) {
        const Bits word = word_at(text + col);
        band[col / 8] |= open_cells(word) << row % 8;
        all_text |= word;
    }
    for (; col < cols; ++col) {
        band[col / 8] |= text[col] == '#' ? 0 : Maze::bit({row, col});
        all_text |= static_cast<unsigned char>(text[col]);
    }
    // Letters have bit 6 set, and # and . do not, so most rows need no search for S and E.
    if ((all_text & top_row << 6) != 0) find_ends(line, row, maze);
}

Maze read_maze(const std::vector<std::string>& grid) {
    Maze maze(grid.size(), grid[0].size());
    for (std::size_t row = 0; row < grid.size(); ++row) read_row(grid[row], row, maze);
    return maze;
}

// The cells that wait for a visit, and a list of their tiles in which none appears twice.
struct Frontier {
    std::vector<Bits> cells;
    std::unique_ptr<std::uint32_t[]> list;  // not a vector, which would fill it all with zeros
    std::uint32_t* end;

    explicit Frontier(std::size_t tiles)
        : cells(tiles), list(new std::uint32_t[tiles]), end(list.get()) {}

    bool empty() const { return end == list.get(); }

    void add(std::size_t tile, Bits more) {
        if (more == 0) return;
        if (cells[tile] == 0) *end++ = static_cast<std::uint32_t>(tile);
        cells[tile] |= more;
    }
};

}  // namespace

int shortest_path(const std::vector<std::string>& grid) {
    Maze maze = read_maze(grid);
    const std::size_t stride = maze.stride;
    const std::size_t target_tile = maze.tile(maze.target);
    Frontier frontier(maze.unseen.size());
    Frontier next(maze.unseen.size());
    frontier.add(maze.tile(maze.start), Maze::bit(maze.start));

    const auto reach = [&](std::size_t tile, Bits cells) {
        next.add(tile, cells & maze.unseen[tile]);
    };
    for (int moves = 0; !frontier.empty(); ++moves) {
        if ((frontier.cells[target_tile] & Maze::bit(maze.target)) != 0) return moves;
        // Neighbours are never the same distance from S, so no cell of this round is reached again.
        for (const std::uint32_t* item = frontier.list.get(); item != frontier.end; ++item) {
            const std::size_t tile = *item;
            const Bits cells = std::exchange(frontier.cells[tile], 0);
            maze.unseen[tile] &= ~cells;
            reach(tile,
                  moved<up>(cells) | moved<down>(cells) | moved<left>(cells) | moved<right>(cells));
            reach(next_door<up>(tile, stride), spilled<up>(cells));
            reach(next_door<down>(tile, stride), spilled<down>(cells));
            reach(next_door<left>(tile, stride), spilled<left>(cells));
            reach(next_door<right>(tile, stride), spilled<right>(cells));
        }
        frontier.end = frontier.list.get();
        std::swap(frontier, next);
    }
    return -1;
}
