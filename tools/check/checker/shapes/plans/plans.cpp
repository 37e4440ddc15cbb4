#include "checker/shapes/plans/plans.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/text.h"
#include "checker/named_inputs.h"
#include "checker/shapes/grids/grid_families.h"
#include "checker/shapes/grids/mazes.h"

namespace checker {
namespace {

constexpr int most_states = 250'000;

Strings in_rows(const std::string& cells, int rows) {
    const std::size_t cols = cells.size() / rows;
    Strings grid;
    for (int row = 0; row < rows; ++row) grid.push_back(cells.substr(row * cols, cols));
    return grid;
}

// Every string of `count` letters, the plainest first.
Strings every_string(const std::string& letters, int count) {
    if (count == 0) return {""};
    Strings all;
    for (const std::string& shorter : every_string(letters, count - 1)) {
        for (const char letter : letters) all.push_back(shorter + letter);
    }
    return all;
}

bool has_both_ends(const std::string& cells) {
    return std::count(cells.begin(), cells.end(), 'S') == 1 &&
           std::count(cells.begin(), cells.end(), 'E') == 1;
}

class PlanShape : public Shape {
public:
    explicit PlanShape(Legend legend)
        : legend_(std::move(legend)), families_(mazes_and(legend_.families)) {}

    std::string noun() const override { return "grid"; }

    std::string arguments(const Input& in) const override {
        return legend_.most_hammers == 0 ? literals(in.text) : literals(in.text, in.limit);
    }

    Input parse(std::string_view text) const override {
        Strings grid;
        int hammers = 0;
        legend_.most_hammers == 0 ? read_all(text, grid) : read_all(text, grid, hammers);
        require_grid(grid, legend_.letters + (legend_.has_ends ? "SE" : ""));
        require(!legend_.has_ends || has_both_ends(base::join(grid, "")),
                "the grid has exactly one S and one E");
        require_within(hammers, 0, legend_.most_hammers, "hammers");
        Input in = plan(grid, hammers);
        require(size(in) <= most_states,
                "the grid has at most " + base::with_commas(largest_scale() / (hammers + 1)) +
                    " cells" + (hammers == 0 ? "" : ", with that many hammers"));
        return in;
    }

    long long size(const Input& in) const override {
        return visible_size(in) * legend_.copies * (in.limit + 1);
    }

    long long visible_size(const Input& in) const override { return maze_->size(in); }

    std::string describe(const Input& in) const override {
        return maze_->describe(in) +
               (legend_.most_hammers == 0 ? "" : ", with " + base::count_of(in.limit, "hammer"));
    }

    Strings draw(const Input& in) const override {
        Strings lines = maze_->draw(in);
        if (!lines.empty() && legend_.most_hammers != 0)
            lines[0] += "    (" + base::count_of(in.limit, "hammer") + ')';
        return lines;
    }

    Search as_search(const Input& in) const override {
        Input ground = in;
        if (in.limit > 0) ground.text = filled(length(in.text), length(in.text[0]), '.');
        Search search = maze_->as_search(ground);
        search.sources = cells_with(in, legend_.maze_start);
        return search;
    }

    Inputs tiny() const override {
        // A third kind of key would multiply their number, and show nothing new at this size.
        const std::string letters = legend_.letters.substr(0, 6) + (legend_.has_ends ? "SE" : "");
        Inputs inputs;
        for (int count = 1; count <= legend_.tiny_cells; ++count) {
            Strings all = every_string(letters, count);
            if (legend_.has_ends)
                all.erase(std::remove_if(all.begin(), all.end(), std::not_fn(has_both_ends)),
                          all.end());
            for (int rows = 1; rows <= count; ++rows) {
                if (count % rows != 0) continue;
                for (int hammers = 0; hammers <= std::min(2, legend_.most_hammers); ++hammers) {
                    for (const std::string& cells : all)
                        inputs.push_back(plan(in_rows(cells, rows), hammers));
                }
            }
        }
        return inputs;
    }

    Inputs random() const override {
        Random random(7);
        Inputs inputs;
        for (int i = 0; i < 1000; ++i) {
            const int most = i < 960 ? 4 + i / 160 : 20;
            int rows = random.between(1, most - 2);
            int cols = i % 8 == 0 ? std::max(rows, 2) : random.between(4, most + 2);
            if (i % 3 == 0) std::swap(rows, cols);
            const std::string mixture = legend_.mixture(random);
            std::string cells;
            while (length(cells) < rows * cols) cells += mixture[random.below(length(mixture))];
            if (legend_.has_ends) {
                const int start = random.below(rows * cols);
                cells[start] = 'S';
                cells[(start + random.between(1, rows * cols - 1)) % (rows * cols)] = 'E';
            }
            // A budget matters most when it is small.
            const int most_hammers = std::min(i % 10 == 0 ? 10 : 3, legend_.most_hammers);
            inputs.push_back(plan(in_rows(cells, rows), random.between(0, most_hammers)));
        }
        inputs.insert(inputs.end(), legend_.rare.begin(), legend_.rare.end());
        return inputs;
    }

    const std::vector<Family>& families() const override { return families_; }
    int largest_scale() const override { return most_states / legend_.copies; }

    Inputs simpler(const Input& in) const override {
        Inputs inputs = legend_.has_ends ? maze_->simpler(in) : without_a_line(in);
        if (in.limit > 0) {
            inputs.push_back(plan(in.text, in.limit - 1));
            // A hammer and the wall that it is spent on can only go together.
            for (Input& less : maze_->simpler(inputs.back())) inputs.push_back(std::move(less));
        }
        const std::string cells = base::join(in.text, "");
        for (int i = 0; i < length(cells) && length(cells) <= 100; ++i) {
            if (cells[i] == '.' || cells[i] == 'S' || cells[i] == 'E') continue;
            std::string plainer = cells;
            plainer[i] = '.';
            inputs.push_back(plan(in_rows(plainer, length(in.text)), in.limit));
        }
        return inputs;
    }

private:
    Input plan(const Strings& grid, int hammers) const {
        Input in = maze(grid);
        if (!legend_.has_ends) in.start = in.target = 0;
        in.limit = hammers;
        return in;
    }

    Input adapt(Input in) const override {
        if (legend_.has_ends) return in;
        for (std::string& row : in.text) {
            std::replace(row.begin(), row.end(), 'S', legend_.maze_start);
            std::replace(row.begin(), row.end(), 'E', '.');
        }
        return plan(in.text, 0);
    }

    static Inputs without_a_line(const Input& in) {
        Inputs inputs;
        for (int row = 0; row < length(in.text) && length(in.text) > 1; ++row) {
            Strings& grid = inputs.emplace_back(in).text;
            grid.erase(grid.begin() + row);
        }
        for (int col = 0; col < length(in.text[0]) && length(in.text[0]) > 1; ++col) {
            for (std::string& row : inputs.emplace_back(in).text) row.erase(col, 1);
        }
        return inputs;
    }

    ShapePointer maze_ = grid_shape(GridKind::maze);
    Legend legend_;
    std::vector<Family> families_;
};

}  // namespace

ShapePointer plan_shape(Legend legend) {
    return std::make_shared<PlanShape>(std::move(legend));
}

std::vector<Family> mazes_and(const std::vector<Family>& own) {
    std::vector<Family> all = maze_families();
    for (Family& family : all) family.divisor = std::max(family.divisor, 4);
    all.front().divisor = 1;  // the single row, which has the longest route of all
    all.back() = {"a single column, with both ends at the bottom", Trait::other, [](int n) {
                      Strings grid = filled(n, 1, '#');
                      grid[n - 1] = "S";
                      grid[n - 2] = "E";
                      return maze(grid);
                  }};
    all.insert(all.end(), own.begin(), own.end());
    return all;
}

Ints cells_with(const Input& in, char letter) {
    Ints found;
    int cell = 0;
    for (const std::string& row : in.text) {
        for (const char each : row) {
            if (each == letter) found.push_back(cell);
            ++cell;
        }
    }
    return found;
}

Strings open_ground(int cells, int rows) {
    if (rows == 0) rows = std::max(3, static_cast<int>(std::sqrt(cells)));
    return filled(rows, std::max(3, cells / rows), '.');
}

}  // namespace checker
