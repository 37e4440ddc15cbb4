// shortest_path, rung 5: search from both ends.
// As in rung 4 we count only the detours, the moves that lead away from the other end. A second
// search sets out from E, and whichever has the smaller frontier goes next.
#include <algorithm>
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

constexpr Way opposite(Way way) {
    return static_cast<Way>(way ^ 1);
}

// `cells`, and all that they reach by going straight on through `open`, of which they are part.
template <Way way>
Bits slid(Bits cells, Bits open) {
    if (way == down) {
        // A carry runs along a string of ones and flips them, which is just the slide we want.
        const Bits track = open & ~bottom_row;
        return cells | (((track + (cells & track)) ^ track) & open);
    }
    // No carry runs the other ways, so jump 1, 2 and 4 cells. `open` keeps the places where a
    // jump of the present length may land.
    const auto jump = [](Bits bits, int length) {
        if (way == up) return bits >> length;
        return way == left ? bits >> 8 * length : bits << 8 * length;
    };
    if (way == up) open &= ~bottom_row;
    cells |= open & jump(cells, 1);
    open &= jump(open, 1);
    cells |= open & jump(cells, 2);
    open &= jump(open, 2);
    return cells | (open & jump(cells, 4));
}

// `cells`, and all that they reach inside their tile by the two free moves.
template <Way vertical, Way sideways>
Bits flooded(Bits cells, Bits open) {
    // Heading away from the other end there is often no free move at all.
    if (((moved<vertical>(cells) | moved<sideways>(cells)) & open & ~cells) == 0) return cells;
    cells = slid<vertical>(cells, open);
    do {
        cells = slid<vertical>(slid<sideways>(cells, open), open);
    } while ((moved<sideways>(cells) & open & ~cells) != 0);
    return cells;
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

// The cells that wait for a visit, and a queue of their tiles in which none appears twice.
class Frontier {
public:
    explicit Frontier(std::size_t tiles)
        : cells_(tiles),
          queue_(new std::uint32_t[tiles + tiles / 4 + 2]),
          head_(queue_.get()),
          tail_(head_),
          limit_(head_ + tiles + tiles / 4) {}

    std::size_t size() const { return tail_ - head_; }
    Bits in(std::size_t tile) const { return cells_[tile]; }

    void add(std::size_t tile, Bits more) {
        if (more == 0) return;
        if (cells_[tile] == 0) *tail_++ = static_cast<std::uint32_t>(tile);
        cells_[tile] |= more;
    }

    // Removes the first tile and its cells. A tile may come back, so the queue creeps along its
    // array. The spare quarter makes moving it back to the front rare, and two more places
    // allow for the tiles that one visit adds.
    std::pair<std::size_t, Bits> take() {
        if (tail_ > limit_) {
            tail_ = std::copy(head_, tail_, queue_.get());
            head_ = queue_.get();
        }
        const std::size_t tile = *head_++;
        return {tile, std::exchange(cells_[tile], 0)};
    }

    // Lets an empty queue start again from the front of its array.
    void rewind() { head_ = tail_ = queue_.get(); }

private:
    std::vector<Bits> cells_;
    std::unique_ptr<std::uint32_t[]> queue_;  // not a vector, which would fill it all with zeros
    std::uint32_t* head_;
    std::uint32_t* tail_;
    std::uint32_t* limit_;
};

// Visits all that `now` reaches by free moves, and puts what is one detour further in `next`.
// Stops, and returns true, on visiting a cell of `goal`.
template <Way vertical, Way sideways>
bool spread(Maze& maze, Frontier& now, Frontier& next, const Frontier& goal) {
    constexpr Way back = opposite(vertical);
    constexpr Way aside = opposite(sideways);
    const std::size_t stride = maze.stride;
    Bits* const unseen = maze.unseen.data();
    const auto reach = [unseen](Frontier& frontier, std::size_t tile, Bits cells) {
        frontier.add(tile, cells & unseen[tile]);
    };
    while (now.size() > 0) {
        const auto [tile, waiting] = now.take();
        // A cell may have been reached for free since it began to wait.
        const Bits cells = flooded<vertical, sideways>(waiting & unseen[tile], unseen[tile]);
        if ((cells & goal.in(tile)) != 0) return true;
        unseen[tile] &= ~cells;
        reach(now, next_door<vertical>(tile, stride), spilled<vertical>(cells));
        reach(now, next_door<sideways>(tile, stride), spilled<sideways>(cells));
        reach(next, tile, moved<back>(cells) | moved<aside>(cells));
        reach(next, next_door<back>(tile, stride), spilled<back>(cells));
        reach(next, next_door<aside>(tile, stride), spilled<aside>(cells));
    }
    now.rewind();
    return false;
}

// The fewest detours from start to target when `down` and `sideways` are free, or -1.
template <Way sideways>
int fewest_detours(Maze& maze) {
    const std::size_t tiles = maze.unseen.size();
    Frontier frontiers[] = {Frontier(tiles), Frontier(tiles), Frontier(tiles)};
    Frontier* forward = &frontiers[0];
    Frontier* backward = &frontiers[1];
    Frontier* spare = &frontiers[2];
    forward->add(maze.tile(maze.start), Maze::bit(maze.start));
    backward->add(maze.tile(maze.target), Maze::bit(maze.target));

    // A round on either side allows one more detour. The two share `unseen`: the only way into
    // the cells that one has visited is through its frontier, and there the search ends.
    for (int detours = 0; forward->size() > 0 && backward->size() > 0; ++detours) {
        if (forward->size() <= backward->size()) {
            if (spread<down, sideways>(maze, *forward, *spare, *backward)) return detours;
            std::swap(forward, spare);
        } else {
            if (spread<up, opposite(sideways)>(maze, *backward, *spare, *forward)) return detours;
            std::swap(backward, spare);
        }
    }
    return -1;
}

}  // namespace

int shortest_path(const std::vector<std::string>& grid) {
    Maze maze = read_maze(grid);
    // A route is as long backwards, so we can always head down.
    if (maze.start.row > maze.target.row) std::swap(maze.start, maze.target);
    const bool rightwards = maze.start.col <= maze.target.col;
    const int detours = rightwards ? fewest_detours<right>(maze) : fewest_detours<left>(maze);
    if (detours < 0) return -1;

    const auto [left_col, right_col] = std::minmax(maze.start.col, maze.target.col);
    const std::size_t direct = (maze.target.row - maze.start.row) + (right_col - left_col);
    return static_cast<int>(direct) + 2 * detours;
}
