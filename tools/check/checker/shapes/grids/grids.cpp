// Grids. A table has no letters in its rows; a maze has S at `start` and E at `target`; a cell is
// `start`, in a grid that may have those letters anywhere.
#include <algorithm>

#include "base/text.h"
#include "checker/named_inputs.h"
#include "checker/shape.h"
#include "checker/shapes/grids/grid_families.h"
#include "draw/text.h"

namespace checker {
namespace {

int columns(const Input& in) {
    return length(in.text[0]);
}

char& cell_at(Input& in, int index) {
    return in.text[index / columns(in)][index % columns(in)];
}

std::pair<int, int> position(const Input& in, int index) {
    return {index / columns(in), index % columns(in)};
}

// Adds `in` without `count` rows or columns from `first` on, unless an end lies in them.
void add_cut(const Input& in, bool rows, int first, int count, Inputs& inputs) {
    Input less = in;
    for (int* end : {&less.start, &less.target}) {
        auto [row, col] = position(in, *end);
        int& line = rows ? row : col;
        if (line >= first && line < first + count) return;
        if (line >= first) line -= count;
        *end = row * (columns(in) - (rows ? 0 : count)) + col;
    }
    if (rows) {
        less.text.erase(less.text.begin() + first, less.text.begin() + first + count);
    } else {
        for (std::string& row : less.text) row.erase(first, count);
    }
    inputs.push_back(less);
}

void require_on_grid(const Input& in, std::pair<int, int> place, const std::string& what) {
    require_within(place.first, 0, length(in.text) - 1, "the row of " + what);
    require_within(place.second, 0, columns(in) - 1, "the column of " + what);
}

Input parse_table(std::string_view text) {
    Lists numbers;
    std::pair<int, int> start;
    std::pair<int, int> target;
    read_all(text, numbers, start, target);
    Input in;
    for (const Ints& row : numbers) {
        in.text.emplace_back();
        for (const int number : row) {
            require_within(number, 0, 1, "a cell");
            in.text.back() += '.';
        }
    }
    require_grid(in.text, ".");
    require_on_grid(in, start, "start");
    require_on_grid(in, target, "target");
    require(numbers[start.first][start.second] == 0, "start is an open cell");
    return table(numbers, start, target);
}

class GridShape : public Shape {
public:
    GridShape(GridKind kind, const std::vector<Family>& more) : kind_(kind) {
        families_.insert(families_.end(), more.begin(), more.end());
    }

    std::string noun() const override { return "grid"; }

    std::string arguments(const Input& in) const override {
        if (kind_ == GridKind::maze) return literals(in.text);
        const auto start = position(in, in.start);
        if (kind_ == GridKind::cell) return literals(in.text, start.first, start.second);
        Lists numbers;
        for (const std::string& row : in.text) {
            numbers.emplace_back();
            for (const char cell : row) numbers.back().push_back(cell == '#' ? 1 : 0);
        }
        return literals(numbers, start, position(in, in.target));
    }

    Input parse(std::string_view text) const override {
        if (kind_ == GridKind::table) return parse_table(text);
        Input in;
        int row = 0;
        int col = 0;
        if (kind_ == GridKind::maze) read_all(text, in.text);
        if (kind_ == GridKind::cell) read_all(text, in.text, row, col);
        require_grid(in.text, "#.SE");
        if (kind_ == GridKind::cell) {
            require_on_grid(in, {row, col}, "the cell");
            require(in.text[row][col] != '#', "the cell is not a wall");
            return cell(in.text, row, col);
        }
        const std::string cells = base::join(in.text, "");
        for (const char end : {'S', 'E'}) {
            require(std::count(cells.begin(), cells.end(), end) == 1,
                    std::string("a maze has exactly one ") + end);
        }
        return maze(in.text);
    }

    long long size(const Input& in) const override { return length(in.text) * columns(in); }

    std::string describe(const Input& in) const override {
        return base::count_of(length(in.text), "row") + " and " +
               base::count_of(columns(in), "column");
    }

    Strings draw(const Input& in) const override {
        Strings rows = in.text;
        for (std::string& row : rows) {
            for (char& cell : row) cell = kind_ != GridKind::table ? cell : cell == '#' ? '1' : '0';
        }
        Strings lines = draw::grid_text(rows);
        if (lines.empty() || kind_ == GridKind::maze) return lines;
        const std::string start = literals(position(in, in.start));
        return draw::side_by_side(
            lines, {kind_ == GridKind::cell
                        ? "(the cell " + start + ")"
                        : "(from " + start + " to " + literals(position(in, in.target)) + ")"});
    }

    Search as_search(const Input& in) const override {
        const int cols = columns(in);
        Lists neighbours(size(in));
        const auto join = [&](int a, int b) {
            if (in.text[a / cols][a % cols] == '#' || in.text[b / cols][b % cols] == '#') return;
            neighbours[a].push_back(b);
            neighbours[b].push_back(a);
        };
        for (int index = 0; index < length(neighbours); ++index) {
            if (index % cols > 0) join(index - 1, index);
            if (index >= cols) join(index - cols, index);
        }
        return {neighbours, {in.start}};
    }

    Inputs tiny() const override {
        Inputs inputs;
        for (int cells = 1; cells <= 6; ++cells) {
            for (int rows = 1; rows <= cells; ++rows) {
                if (cells % rows != 0) continue;
                for (int walls = 0; walls < 1 << cells; ++walls) {
                    Input in;
                    in.text.assign(rows, std::string(cells / rows, '.'));
                    for (int i = 0; i < cells; ++i) cell_at(in, i) = walls >> i & 1 ? '#' : '.';
                    add_every_end(in, inputs);
                }
            }
        }
        return inputs;
    }

    Inputs random() const override {
        Random random(6);
        Inputs inputs;
        for (int i = 0; i < 1000; ++i) {
            const int most = i < 900 ? 3 + i / 90 : 30;
            const int rows = random.between(3, most);
            const int cols = i % 4 == 0 ? rows : random.between(3, most);
            const int walls = i % 16 == 1 && most < 9 ? 0 : random.between(10, 39);
            inputs.push_back(adapt(random_maze(rows, cols, walls, random)));
        }
        return inputs;
    }

    const std::vector<Family>& families() const override { return families_; }
    int largest_scale() const override { return 250'000; }

    Inputs simpler(const Input& in) const override {
        Inputs inputs;
        for (int count = 16; count >= 1; count /= 2) {
            for (const bool rows : {true, false}) {
                const int lines = rows ? length(in.text) : columns(in);
                for (int first = 0; first + count <= lines; first += count)
                    add_cut(in, rows, first, count, inputs);
            }
        }
        // An end that steps inwards frees its row or column to be cut.
        for (int Input::*end : {&Input::start, &Input::target}) {
            const auto [row, col] = position(in, in.*end);
            for (const bool rows : {true, false}) {
                const int line = rows ? row : col;
                const int last = (rows ? length(in.text) : columns(in)) - 1;
                if (last == 0 || (line != 0 && line != last)) continue;
                Input moved = in;
                moved.*end += (line == 0 ? 1 : -1) * (rows ? columns(in) : 1);
                if (moved.start == moved.target) continue;
                cell_at(moved, moved.*end) = in.text[row][col];
                add_cut(moved, rows, line, 1, inputs);
            }
        }
        for (int index = 0; index < size(in) && size(in) <= 100; ++index) {
            if (in.text[index / columns(in)][index % columns(in)] == '#')
                cell_at(inputs.emplace_back(in), index) = '.';
        }
        return inputs;
    }

private:
    Input adapt(Input in) const override {
        if (kind_ == GridKind::table) cell_at(in, in.start) = cell_at(in, in.target) = '.';
        return in;
    }

    void add_every_end(Input in, Inputs& inputs) const {
        for (in.start = 0; in.start < size(in); ++in.start) {
            if (cell_at(in, in.start) == '#') continue;
            for (in.target = 0; in.target < size(in); ++in.target) {
                Input marked = in;
                if (kind_ != GridKind::table) {
                    if (cell_at(in, in.target) == '#') continue;
                    if (kind_ == GridKind::maze && in.start == in.target) continue;
                    if (kind_ == GridKind::maze) cell_at(marked, in.start) = 'S';
                    const char letter = kind_ == GridKind::maze || in.target > in.start ? 'E' : 'S';
                    if (in.start != in.target) cell_at(marked, in.target) = letter;
                }
                inputs.push_back(marked);
            }
        }
    }

    GridKind kind_;
    std::vector<Family> families_ = maze_families();
};

}  // namespace

ShapePointer grid_shape(GridKind kind, const std::vector<Family>& more) {
    return std::make_shared<GridShape>(kind, more);
}

Input cell(const Strings& rows, int row, int col) {
    Input input;
    input.text = rows;
    input.start = input.target = row * columns(input) + col;
    return input;
}

Input table(const Lists& grid, std::pair<int, int> start, std::pair<int, int> target) {
    Input input;
    for (const Ints& row : grid) {
        input.text.emplace_back();
        for (const int number : row) input.text.back() += number == 1 ? '#' : '.';
    }
    input.start = start.first * columns(input) + start.second;
    input.target = target.first * columns(input) + target.second;
    return input;
}

}  // namespace checker
