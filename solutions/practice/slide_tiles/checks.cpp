#include <algorithm>
#include <numeric>

#include "base/text.h"
#include "draw/text.h"
#include "suspects/suspects.h"

namespace checker::slide_tiles_checks {

Ints tiles_of(const Input& in) {
    Ints tiles;
    for (const Ints& row : in.get<Lists>(0)) tiles.insert(tiles.end(), row.begin(), row.end());
    return tiles;
}

int cols_of(const Input& in) {
    return length(in.get<Lists>(0)[0]);
}

Lists board_of(const Ints& tiles, int cols) {
    Lists board;
    for (auto row = tiles.begin(); row != tiles.end(); row += cols)
        board.emplace_back(row, row + cols);
    return board;
}

int gap_in(const Ints& tiles) {
    return static_cast<int>(std::find(tiles.begin(), tiles.end(), 0) - tiles.begin());
}

// Its place among all the orders of these tiles, as a dictionary would list them.
int rank_of(const Ints& tiles) {
    int rank = 0;
    for (auto tile = tiles.begin(); tile != tiles.end(); ++tile) {
        const auto smaller =
            std::count_if(tile, tiles.end(), [&](int other) { return other < *tile; });
        rank = static_cast<int>(rank * (tiles.end() - tile) + smaller);
    }
    return rank;
}

// The slides that each board of one shape needs, by rank: Dijkstra's algorithm from the solved one.
const Ints& slides_by_rank(int cells, int cols, bool rows_wrap = false) {
    static std::mutex mutex;
    static std::map<Ints, Ints> tables;
    const std::lock_guard<std::mutex> lock(mutex);
    Ints& table = tables[{cells, cols, rows_wrap ? 1 : 0}];
    if (!table.empty()) return table;
    Lists moves;
    Ints tiles = numbers_below(cells);
    do {
        moves.emplace_back();
        const int gap = gap_in(tiles);
        for (const int other : {gap - cols, gap + cols, gap - 1, gap + 1}) {
            if (other < 0 || other >= cells) continue;
            if (!rows_wrap && other / cols != gap / cols && other % cols != gap % cols) continue;
            std::swap(tiles[gap], tiles[other]);
            moves.back().push_back(rank_of(tiles));
            std::swap(tiles[gap], tiles[other]);
        }
    } while (std::next_permutation(tiles.begin(), tiles.end()));
    std::rotate(tiles.begin(), tiles.begin() + 1, tiles.end());
    return table = oracle_distances(moves, {rank_of(tiles)});
}

template <bool rows_wrap>
Value slides(const Input& in) {
    const Ints tiles = tiles_of(in);
    return slides_by_rank(length(tiles), cols_of(in), rows_wrap)[rank_of(tiles)];
}

// The first board that needs the most slides, or else the first that cannot be solved.
Values hardest(int rows, int cols, bool can_be_solved) {
    const Ints& table = slides_by_rank(rows * cols, cols);
    const auto chosen = can_be_solved ? std::max_element(table.begin(), table.end())
                                      : std::find(table.begin(), table.end(), -1);
    Ints tiles = numbers_below(rows * cols);
    for (auto each = table.begin(); each != chosen; ++each)
        std::next_permutation(tiles.begin(), tiles.end());
    return {board_of(tiles, cols)};
}

// A scale is 20 for each cell.
const Pattern<Values (*)(int)> patterns[] = {
    {"as far from solved as a board can be", Trait::other,
     [](int n) { return hardest(2, std::clamp(n / 40, 3, 4), true); }},
    {"one that cannot be solved", Trait::other,
     [](int n) { return hardest(std::clamp(n / 40, 3, 4), 2, false); }},
};

class Puzzles : public Kind {
public:
    explicit Puzzles(const Signature& signature) : Kind(signature, "board", Layout::own) {
        largest_scale = 160;
        add_families(patterns, [this](Values all) { return input(std::move(all)); });
    }

    void validate(const Input& in) const override {
        Ints tiles = tiles_of(in);
        require_within(length(tiles), 2, 8, "the number of cells");
        for (const Ints& row : in.get<Lists>(0))
            require(length(row) == cols_of(in), "the board is a rectangle");
        std::sort(tiles.begin(), tiles.end());
        require(tiles == numbers_below(length(tiles)),
                "the cells hold 0, 1, 2 and so on, once each");
    }

    Search search(const Input& in) const override { return {Lists(visible_size(in)), {0}}; }

    // The boards that can be reached: half of all orders, unless the tiles cannot pass each other.
    long long visible_size(const Input& in) const override {
        const int cells = length(tiles_of(in));
        if (cols_of(in) == 1 || cols_of(in) == cells) return cells;
        return cells == 4 ? 12 : cells == 6 ? 360 : 20'160;
    }

    // Each is copied and looked up, at a cost that grows with the cells.
    long long size(const Input& in) const override {
        const long long cells = length(tiles_of(in));
        return visible_size(in) * cells * cells / 4;
    }

    std::string describe(const Input& in) const override {
        return base::count_of(in.arguments[0].length(), "row") + " and " +
               base::count_of(cols_of(in), "column");
    }

    Strings draw(const Input& in) const override { return draw::table_text(in.get<Lists>(0)); }

private:
    Inputs make_tiny() const override {
        Inputs inputs;
        for (const auto& [cells, cols] :
             Pairs{{2, 2}, {2, 1}, {3, 3}, {3, 1}, {4, 2}, {4, 4}, {4, 1}}) {
            Ints tiles = numbers_below(cells);
            do {
                inputs.push_back(input({board_of(tiles, cols)}));
            } while (std::next_permutation(tiles.begin(), tiles.end()));
        }
        return inputs;
    }

    // Any board of six cells, and boards of every shape that are a few slides from solved.
    Inputs make_random() const override {
        Random random(13);
        Inputs inputs;
        for (int i = 0; i < 200; ++i) {
            const int cells = i < 20 ? 6 : random.between(5, 8);
            int cols = i < 20 ? 2 + i % 2 : random.between(1, cells);
            while (cells % cols != 0) --cols;
            Ints tiles(cells);
            std::iota(tiles.begin(), tiles.end() - 1, 1);
            if (i < 20) random.shuffle(tiles);
            for (int tries = random.below(16); tries > 0; --tries) {
                const int gap = gap_in(tiles);
                const int other = gap + Ints{-cols, cols, -1, 1}[random.below(4)];
                if (other >= 0 && other < cells &&
                    (other / cols == gap / cols || other % cols == gap % cols))
                    std::swap(tiles[gap], tiles[other]);
            }
            inputs.push_back(input({board_of(tiles, cols)}));
        }
        return inputs;
    }

    Inputs make_simpler(const Input& /*input*/) const override { return {}; }
};

// It finds only solutions in which the gap goes straight home, and it does find some.
bool follows_the_gap_alone(Evidence& e) {
    const auto goes_straight = [](const Trial& t) {
        const Ints tiles = tiles_of(t.input);
        const int left = length(tiles) - 1 - gap_in(tiles), cols = cols_of(t.input);
        return t.got.as<int>() == -1 || (t.passed && t.got.as<int>() == left / cols + left % cols);
    };
    return e.every_trial(goes_straight) &&
           e.some_trial([](const Trial& t) { return t.got.as<int>() > 2 && t.size > 16; });
}

// What any extra kind of slide does: it shortens some solutions, and solves some other boards.
bool has_extra_slides(Evidence& e) {
    using N = long long;
    return e.every_entry([](N got, N right) {
        return got == right || (got > 0 && (right == -1 || got < right));
    }) && e.some_entry([](N got, N right) { return right == -1 && got > 0; }) &&
           e.some_entry([](N got, N right) { return got < right; });
}

Checks checks(const Signature& signature) {
    Checks checks(KindPointer(new Puzzles(signature)), slides<false>);
    checks.tests = {{"lets_the_gap_wrap", slides<true>},
                    {"has_extra_slides", has_extra_slides},
                    {"follows_the_gap_alone", follows_the_gap_alone}};
    return checks;
}

}  // namespace checker::slide_tiles_checks
