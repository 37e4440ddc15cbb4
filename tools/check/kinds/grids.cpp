#include "kinds/grids.h"

#include <algorithm>

#include "base/text.h"
#include "draw/text.h"

namespace checker {
namespace {

constexpr int most_states = 250'000;

// Every row of `count` cells with these contents, the plainest first.
Lists every_row(const Ints& contents, int count) {
    if (count == 0) return {{}};
    Lists all;
    for (const Ints& shorter : every_row(contents, count - 1)) {
        for (const int content : contents) all.emplace_back(shorter).push_back(content);
    }
    return all;
}

// Adds `grid` without `count` rows or columns from `first` on, unless an end lies in them.
void add_cut(const Grid& grid, bool rows, int first, int count, std::vector<Grid>& grids) {
    Grid less = grid;
    less.cells.clear();
    less.cols -= rows ? 0 : count;
    for (int cell = 0; cell < grid.size(); ++cell) {
        const int line = rows ? cell / grid.cols : cell % grid.cols;
        const bool goes = line >= first && line < first + count;
        if (goes && (cell == grid.start || cell == grid.target)) return;
        if (cell == grid.start) less.start = less.size();
        if (cell == grid.target) less.target = less.size();
        if (!goes) less.cells.push_back(grid.cells[cell]);
    }
    if (less.size() > 0) grids.push_back(less);
}

// An end that steps inwards frees its row or column to be cut.
void add_steps_inwards(const Grid& grid, int Grid::*end, std::vector<Grid>& grids) {
    for (const bool rows : {true, false}) {
        const int line = rows ? grid.*end / grid.cols : grid.*end % grid.cols;
        const int last = (rows ? grid.rows() : grid.cols) - 1;
        if (grid.start == grid.target || last == 0 || (line != 0 && line != last)) continue;
        Grid moved = grid;
        moved.*end += (line == 0 ? 1 : -1) * (rows ? grid.cols : 1);
        moved.cells[moved.*end] = grid.cells[grid.*end];
        if (moved.start != moved.target) add_cut(moved, rows, line, 1, grids);
    }
}

class GridKind : public Kind {
public:
    GridKind(const Signature& signature, Legend given)
        : Kind(signature, "grid", Layout::grid), legend(std::move(given)) {
        largest_scale = most_states / legend.copies;
        add_families(maze_patterns(legend.random != nullptr),
                     [this](Grid maze) { return pack(adapted(std::move(maze))); });
        add_families(legend.patterns, [this](const Grid& grid) { return pack(grid); });
    }

    const Legend legend;

    Input pack(const Grid& grid) const {
        Lists numbers;
        for (auto row = grid.cells.begin(); !is_lettered() && row != grid.cells.end();
             row += grid.cols)
            numbers.emplace_back(row, row + grid.cols);
        Input in = input({is_lettered() ? Value(grid.letters()) : Value(std::move(numbers))});
        for (int i = 0; i < length(legend.cell_names); ++i) {
            const Pair place = grid.position(i == 0 ? grid.start : grid.target);
            if (signature.parameters[1].is<Pair>()) in.arguments.emplace_back(place);
            if (signature.parameters[1].is<int>())
                in.arguments.insert(in.arguments.end(), {place.first, place.second});
        }
        if (legend.budget_noun) in.arguments.emplace_back(grid.budget);
        return in;
    }

    Grid unpack(const Input& in) const {
        Grid grid = is_lettered() ? Grid(in.get<Strings>(0)) : Grid(columns(in), {});
        for (int row = 0; !is_lettered() && row < in.arguments[0].length(); ++row) {
            const Ints& numbers = in.get<Lists>(0)[row];
            grid.cells.insert(grid.cells.end(), numbers.begin(), numbers.end());
        }
        grid.wall = legend.wall;
        for (int i = 0; i < length(legend.cell_names); ++i) {
            grid.target = named_cell(in, i).first * grid.cols + named_cell(in, i).second;
            if (i == 0) grid.start = grid.target;
        }
        grid.budget = budget(in);
        return grid;
    }

    void validate(const Input& in) const override {
        const int rows = in.arguments[0].length();
        require(rows > 0 && columns(in) > 0, "a grid has at least one row and one column");
        for (int row = 0; row < rows; ++row) {
            if (columns(in, row) != columns(in))
                require(false, "a grid is a rectangle, and row " + literals(row) +
                                   " is not as long as row 0");
        }
        if (legend.budget_noun)
            require_within(budget(in), 0, legend.most_budget,
                           legend.budget_noun + std::string("s"));
        require(size(in) <= most_states,
                "the grid has at most " + base::with_commas(largest_scale / (budget(in) + 1)) +
                    (budget(in) == 0 ? " cells" : " cells, with " + budget_text(in)));
        for (int i = 0; i < length(legend.cell_names); ++i) {
            const auto [row, col] = named_cell(in, i);
            require_within(row, 0, rows - 1, "the row of " + legend.cell_names[i]);
            require_within(col, 0, columns(in) - 1, "the column of " + legend.cell_names[i]);
        }
        validate_cells(unpack(in));
    }

    Search search(const Input& in) const override {
        const Grid grid = unpack(in);
        Search search = {Lists(grid.size()), {grid.start}, grid.target, grid.cols};
        if (legend.source != -1) search.sources = grid.find(legend.source);
        const auto join = [&](int a, int b) {
            const int first = grid.cells[a];
            const int second = grid.cells[b];
            if (grid.budget == 0 && !legend.walls_can_be_entered &&
                (first == grid.wall || second == grid.wall))
                return;
            if (!legend.can_move || legend.can_move(first, second)) search.graph[a].push_back(b);
            if (!legend.can_move || legend.can_move(second, first)) search.graph[b].push_back(a);
        };
        for (int cell = 0; cell < grid.size(); ++cell) {
            if (cell % grid.cols > 0) join(cell - 1, cell);
            if (cell >= grid.cols) join(cell - grid.cols, cell);
        }
        return search;
    }

    long long size(const Input& in) const override {
        return visible_size(in) * legend.copies * (budget(in) + 1);
    }

    long long visible_size(const Input& in) const override {
        return 1LL * in.arguments[0].length() * columns(in);
    }

    std::string describe(const Input& in) const override {
        return base::count_of(in.arguments[0].length(), "row") + " and " +
               base::count_of(columns(in), "column") +
               (legend.budget_noun ? ", with " + budget_text(in) : "");
    }

    Strings draw(const Input& in) const override {
        Strings lines = is_lettered() ? draw::grid_text(in.get<Strings>(0))
                                      : draw::table_text(in.get<Lists>(0));
        Strings notes;
        for (int i = 0; i < length(legend.cell_names); ++i)
            notes.push_back(legend.cell_names[i] + ' ' + literals(named_cell(in, i)));
        if (legend.budget_noun) notes.push_back(budget_text(in));
        if (lines.empty() || notes.empty()) return lines;
        return draw::side_by_side(lines, {'(' + base::join(notes, ", ") + ')'});
    }

    // A table of open cells and walls is shown as the maze that it is.
    Strings labels(const Input& in) const override {
        const Grid grid = unpack(in);
        Strings labels;
        for (int cell = 0; cell < grid.size(); ++cell) {
            const int content = grid.cells[cell];
            labels.push_back(is_lettered()          ? std::string(1, static_cast<char>(content))
                             : legend.greatest > 1  ? literals(content)
                             : content == grid.wall ? "#"
                             : cell == grid.start   ? "S"
                             : cell == grid.target  ? "E"
                                                    : ".");
        }
        return labels;
    }

private:
    bool is_lettered() const { return legend.greatest == 0; }
    int budget(const Input& in) const { return legend.budget_noun ? in.get<int>(1) : 0; }
    std::string budget_text(const Input& in) const {
        return base::count_of(budget(in), legend.budget_noun);
    }
    int columns(const Input& in, int row = 0) const {
        return is_lettered() ? length(in.get<Strings>(0)[row]) : length(in.get<Lists>(0)[row]);
    }
    static Pair named_cell(const Input& in, int which) {
        if (in.arguments[1].is<Pair>()) return in.get<Pair>(1 + which);
        return {in.get<int>(1 + 2 * which), in.get<int>(2 + 2 * which)};
    }

    void validate_cells(const Grid& grid) const {
        const std::string letters = legend.letters + (legend.has_ends ? "SE" : "");
        for (int cell = 0; cell < grid.size(); ++cell) {
            const auto letter = static_cast<char>(grid.cells[cell]);
            if (!is_lettered()) require_within(grid.cells[cell], 0, legend.greatest, "a cell");
            if (is_lettered() && letters.find(letter) == std::string::npos)
                require(false, "each cell is one of " + literals(letters) + ", and row " +
                                   literals(cell / grid.cols) + " has " + literals(letter));
        }
        require(!legend.has_ends || has_both_ends(grid), "the grid has exactly one S and one E");
        if (!legend.cell_names.empty() && grid.cells[grid.start] == grid.wall)
            require(false, legend.cell_names[0] + " is an open cell");
    }

    static bool has_both_ends(const Grid& grid) {
        return grid.find('S').size() == 1 && grid.find('E').size() == 1;
    }

    Grid adapted(Grid maze) const {
        if (legend.cell_names.size() == 1 && !is_lettered()) maze.start = maze.target;
        for (int& cell : maze.cells) cell = legend.from_maze ? legend.from_maze(cell) : cell;
        return maze;
    }

    Inputs make_tiny() const override {
        // A seventh letter would multiply their number, and show nothing new at this size.
        const std::string letters = legend.letters.substr(0, 6) + (legend.has_ends ? "SE" : "");
        const Ints contents = is_lettered() ? Ints(letters.begin(), letters.end())
                                            : numbers_below(std::min(legend.greatest, 2) + 1);
        Inputs inputs;
        for (int count = 1; count <= legend.tiny_cells; ++count) {
            const Lists all = every_row(contents, count);
            for (int rows = 1; rows <= count; ++rows) {
                for (std::size_t i = 0; count % rows == 0 && i < all.size(); ++i)
                    add_variants({count / rows, all[i]}, inputs);
            }
        }
        return inputs;
    }

    // With every choice of the parameters that follow the grid.
    void add_variants(Grid grid, Inputs& inputs) const {
        if (legend.has_ends && !has_both_ends(grid)) return;
        const int named = length(legend.cell_names);
        for (grid.start = 0; grid.start < (named > 0 ? grid.size() : 1); ++grid.start) {
            if (named > 0 && grid.cells[grid.start] == legend.wall) continue;
            for (grid.target = 0; grid.target < (named > 1 ? grid.size() : 1); ++grid.target) {
                for (grid.budget = 0; grid.budget <= std::min(2, legend.most_budget); ++grid.budget)
                    inputs.push_back(pack(grid));
            }
        }
    }

    Inputs make_random() const override {
        Random random(legend.random ? 7 : 6);
        Inputs inputs;
        for (int i = 0; i < 1000; ++i) {
            inputs.push_back(
                pack(legend.random ? legend.random(random, i) : adapted(random_maze(random, i))));
        }
        for (const Grid& grid : legend.rare) inputs.push_back(pack(grid));
        return inputs;
    }

    std::vector<Grid> simpler_grids(const Grid& grid) const {
        std::vector<Grid> grids;
        for (int count = 16; count >= 1; count /= 2) {
            for (const bool rows : {true, false}) {
                for (int first = 0; first + count <= (rows ? grid.rows() : grid.cols);
                     first += count)
                    add_cut(grid, rows, first, count, grids);
            }
        }
        for (int Grid::*end : {&Grid::start, &Grid::target}) add_steps_inwards(grid, end, grids);
        for (int cell = 0; cell < grid.size() && grid.size() <= 100; ++cell) {
            const int plainer =
                is_lettered() ? legend.letters[0] : std::clamp(grid.cells[cell] - 1, 0, 9);
            if (plainer != grid.cells[cell]) grids.emplace_back(grid).cells[cell] = plainer;
        }
        return grids;
    }

    Inputs make_simpler(const Input& in) const override {
        Grid grid = unpack(in);
        Inputs inputs;
        for (const Grid& less : simpler_grids(grid)) inputs.push_back(pack(less));
        if (grid.budget-- == 0) return inputs;
        inputs.push_back(pack(grid));
        // One of the budget, and the cell that it is spent on, can only go together.
        for (const Grid& less : simpler_grids(grid)) inputs.push_back(pack(less));
        return inputs;
    }
};

}  // namespace

Grid::Grid(const Strings& letters) : cols(length(letters[0])) {
    cells.reserve(letters.size() * cols);
    for (const std::string& row : letters) {
        for (const char letter : row) {
            if (letter == 'S') start = size();
            if (letter == 'E') target = size();
            cells.push_back(letter);
        }
    }
}

Grid::Grid(const Input& input) : Grid(dynamic_cast<const GridKind&>(*input.kind).unpack(input)) {}

Ints Grid::find(int content) const {
    Ints found;
    for (int cell = 0; cell < size(); ++cell) {
        if (cells[cell] == content) found.push_back(cell);
    }
    return found;
}

bool Grid::lacks(std::string_view letters) const {
    return std::find_first_of(cells.begin(), cells.end(), letters.begin(), letters.end()) ==
           cells.end();
}

Strings Grid::letters() const {
    Strings text(rows(), std::string(cols, ' '));
    auto cell = cells.begin();
    for (std::string& row : text) {
        for (char& letter : row) letter = static_cast<char>(*cell++);
    }
    return text;
}

void Legend::mix(std::string (*mixture)(Random&)) {
    random = [mixture, ends = has_ends, most_budget = most_budget](Random& dice, int index) {
        const int most = index < 960 ? 4 + index / 160 : 20;
        int rows = dice.between(1, most - 2);
        int cols = index % 8 == 0 ? std::max(rows, 2) : dice.between(4, most + 2);
        if (index % 3 == 0) std::swap(rows, cols);
        const std::string contents = mixture(dice);
        Grid grid(cols, {});
        while (grid.size() < rows * cols)
            grid.cells.push_back(contents[dice.below(length(contents))]);
        if (ends) {
            const int start = dice.below(grid.size());
            grid.cells[start] = 'S';
            grid.cells[(start + dice.between(1, grid.size() - 1)) % grid.size()] = 'E';
        }
        // A budget matters most when it is small.
        grid.budget = dice.between(0, std::min(index % 10 == 0 ? 10 : 3, most_budget));
        return grid;
    };
}

KindPointer grids(const Signature& signature, const Legend& legend) {
    return KindPointer(new GridKind(signature, legend));
}

Input with_grid(const Input& input, const Grid& grid) {
    return dynamic_cast<const GridKind&>(*input.kind).pack(grid);
}

const Legend* legend_of(const Kind& kind) {
    const auto* grids = dynamic_cast<const GridKind*>(&kind);
    return grids ? &grids->legend : nullptr;
}

}  // namespace checker
