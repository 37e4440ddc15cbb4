// Grids of heights, with a summit.
#include <algorithm>
#include <numeric>

#include "base/text.h"
#include "checker/shapes/grids/mazes.h"
#include "checker/shapes/plans/plans.h"

namespace checker {
namespace {

constexpr int greatest_height = 1'000'000;

Input hills(const Lists& height, std::pair<int, int> summit) {
    Input in;
    in.graph = height;
    in.text = filled(length(height), length(height[0]), '.');
    in.start = in.target = summit.first * length(height[0]) + summit.second;
    return in;
}

std::pair<int, int> summit_of(const Input& in) {
    const int cols = length(in.graph[0]);
    return {in.target / cols, in.target % cols};
}

Input long_slope(int n) {
    Ints row(n);
    std::iota(row.begin(), row.end(), 0);
    return hills({row}, {0, n - 1});
}

// Each cell of the beach is a little nearer to the summit than the one before.
Input long_beach(int n) {
    Lists height(2, Ints(n / 2, 1));
    std::fill_n(height[0].begin(), n / 4, 0);
    return hills(height, {1, n / 2 - 1});
}

// Every cell but the last is a place to start from.
Input cliff_over_the_sea(int n) {
    Ints row(n);
    row.back() = greatest_height;
    return hills({row}, {0, n - 1});
}

// In 16 bits the cliff would look like a gentle step.
Input cliff_that_wraps(int n) {
    Ints row(n, 1);
    row[0] = 0;
    row[n / 2] = 1 << 16 | 1;
    return hills({row}, {0, n - 1});
}

class HeightsShape : public Shape {
public:
    std::string noun() const override { return "map"; }

    std::string arguments(const Input& in) const override {
        return literals(in.graph, summit_of(in));
    }

    Input parse(std::string_view text) const override {
        Lists height;
        std::pair<int, int> summit;
        read_all(text, height, summit);
        Strings outline;
        for (const Ints& row : height) {
            outline.emplace_back(row.size(), '.');
            for (const int each : row) require_within(each, 0, greatest_height, "a height");
        }
        require_grid(outline, ".");
        require_within(summit.first, 0, length(height) - 1, "the row of summit");
        require_within(summit.second, 0, length(height[0]) - 1, "the column of summit");
        return hills(height, summit);
    }

    long long size(const Input& in) const override { return maze_->size(in); }
    std::string describe(const Input& in) const override { return maze_->describe(in); }

    Strings draw(const Input& in) const override {
        std::size_t digits = 1;
        for (const Ints& row : in.graph)
            digits = std::max(digits, literals(*std::max_element(row.begin(), row.end())).size());
        if (in.graph.size() > 12 || in.graph[0].size() * (digits + 1) > 48) return {};
        Strings lines;
        for (const Ints& row : in.graph) {
            Strings numbers;
            for (const int each : row)
                numbers.push_back(std::string(digits - literals(each).size(), ' ') +
                                  literals(each));
            lines.push_back(base::join(numbers, " "));
        }
        lines[0] += "    (summit " + literals(summit_of(in)) + ')';
        return lines;
    }

    Search as_search(const Input& in) const override {
        const int cols = length(in.graph[0]);
        const auto height = [&](int cell) { return in.graph[cell / cols][cell % cols]; };
        Search search = {maze_->as_search(in).graph, {}};
        for (int cell = 0; cell < length(search.graph); ++cell) {
            if (height(cell) == 0) search.sources.push_back(cell);
            Ints& moves = search.graph[cell];
            const auto too_high = [&](int next) { return height(next) > height(cell) + 1; };
            moves.erase(std::remove_if(moves.begin(), moves.end(), too_high), moves.end());
        }
        return search;
    }

    // Heights from 0 to 2, which is enough for a cliff.
    Inputs tiny() const override {
        Inputs inputs;
        for (int cells = 1, maps = 3; cells <= 4; ++cells, maps *= 3) {
            for (int rows = 1; rows <= cells; ++rows) {
                if (cells % rows != 0) continue;
                const int cols = cells / rows;
                for (int map = 0; map < maps; ++map) {
                    Lists height(rows);
                    for (int i = 0, rest = map; i < cells; ++i, rest /= 3)
                        height[i / cols].push_back(rest % 3);
                    for (int i = 0; i < cells; ++i)
                        inputs.push_back(hills(height, {i / cols, i % cols}));
                }
            }
        }
        return inputs;
    }

    // Heights drawn freely are mostly cliffs, so a trail that can be walked is laid over them.
    Inputs random() const override {
        Random random(8);
        Inputs inputs;
        for (int i = 0; i < 1000; ++i) {
            const int most = i < 960 ? 4 + i / 160 : 20;
            const int rows = random.between(2, most);
            const int cols = i % 4 == 0 ? rows : random.between(2, most);
            const int highest = random.between(3, 9);
            Lists height(rows, Ints(cols));
            for (Ints& row : height) {
                for (int& each : row) each = random.between(i % 5 == 0 ? 0 : 1, highest);
            }
            int row = random.below(rows);
            int col = random.below(cols);
            Lists trodden(rows, Ints(cols));
            for (int level = 0, steps = rows * cols; steps > 0; --steps) {
                if (trodden[row][col]++ == 0) height[row][col] = level;
                level = random.below(5) == 0 ? 1 : height[row][col] + 1;
                const int way = random.below(4);
                if (way < 2) row = std::clamp(row + 2 * way - 1, 0, rows - 1);
                if (way >= 2) col = std::clamp(col + 2 * way - 5, 0, cols - 1);
            }
            inputs.push_back(hills(height, {row, col}));
        }
        return inputs;
    }

    const std::vector<Family>& families() const override { return families_; }
    int largest_scale() const override { return maze_->largest_scale(); }

    Inputs simpler(const Input& in) const override {
        const auto [row, col] = summit_of(in);
        Inputs inputs;
        for (int r = 0; r < length(in.graph); ++r) {
            Lists less = in.graph;
            less.erase(less.begin() + r);
            if (r != row) inputs.push_back(hills(less, {r < row ? row - 1 : row, col}));
        }
        for (int c = 0; c < length(in.graph[0]); ++c) {
            Lists less = in.graph;
            for (Ints& line : less) line.erase(line.begin() + c);
            if (c != col) inputs.push_back(hills(less, {row, c < col ? col - 1 : col}));
        }
        for (int cell = 0; cell < size(in) && size(in) <= 100; ++cell) {
            Input lower = in;
            int& height = lower.graph[cell / length(in.graph[0])][cell % length(in.graph[0])];
            height = std::min(height - 1, 9);
            if (height > 0) inputs.push_back(lower);
        }
        return inputs;
    }

private:
    // A maze becomes a plateau with cliffs for walls, and S as the only way up.
    Input adapt(Input in) const override {
        if (!in.graph.empty()) return in;
        for (const std::string& row : in.text) {
            Ints& heights = in.graph.emplace_back();
            for (const char cell : row) heights.push_back(cell == 'S' ? 0 : cell == '#' ? 9 : 1);
        }
        return hills(in.graph, summit_of(in));
    }

    ShapePointer maze_ = grid_shape(GridKind::maze);
    std::vector<Family> families_ = mazes_and({
        {"one long slope", Trait::other, long_slope},
        {"a long beach", Trait::many_sources, long_beach, 4},
        {"a high cliff over the sea", Trait::other, cliff_over_the_sea},
        {"a path with a high cliff on it", Trait::other, cliff_that_wraps, 1024},
    });
};

}  // namespace

ShapePointer heights_shape() {
    return std::make_shared<HeightsShape>();
}

}  // namespace checker
