// Every rung against the reference answer, and the top rung's promise about memory.
#include "race/ladder.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <string>
#include <utility>

#include "heap_meter.h"

int without_vectors(const race::Grid& grid);

namespace {

using race::Grid;

testing::AssertionResult all_agree(const Grid& grid) {
    static const std::vector<race::Rung> rungs = [] {
        std::vector<race::Rung> all(race::ladder().begin() + 1, race::ladder().end());
        all.push_back({"the top rung without vectors", without_vectors});
        return all;
    }();
    const int expected = race::ladder().front().solve(grid);
    for (const race::Rung& rung : rungs) {
        const int got = rung.solve(grid);
        if (got == expected) continue;
        auto failure = testing::AssertionFailure();
        failure << rung.name << " gives " << got << ", not " << expected << ", on " << grid.size()
                << " x " << grid[0].size();
        if (grid.size() * grid[0].size() <= 5000) {
            for (const std::string& line : grid) failure << "\n" << line;
        }
        return failure;
    }
    return testing::AssertionSuccess();
}

class Ladder : public testing::Test {
protected:
    int between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

    // The same walls, with S and E on any two cells.
    Grid with_new_ends(Grid grid) {
        for (std::string& line : grid) {
            std::replace(line.begin(), line.end(), 'S', '.');
            std::replace(line.begin(), line.end(), 'E', '.');
        }
        const int cols = static_cast<int>(grid[0].size());
        const int cells = static_cast<int>(grid.size()) * cols;
        const int start = between(0, cells - 1);
        const int target = (start + between(1, cells - 1)) % cells;
        grid[start / cols][start % cols] = 'S';
        grid[target / cols][target % cols] = 'E';
        return grid;
    }

    Grid scattered(int rows, int cols, int percent) {
        Grid grid(rows, std::string(cols, '.'));
        for (std::string& line : grid) {
            for (char& cell : line) cell = between(0, 99) < percent ? '#' : '.';
        }
        return with_new_ends(grid);
    }

private:
    std::mt19937 random_{2024};
};

Grid transposed(const Grid& grid) {
    Grid result(grid[0].size());
    for (const std::string& line : grid) {
        for (std::size_t col = 0; col < line.size(); ++col) result[col] += line[col];
    }
    return result;
}

TEST_F(Ladder, AgreesOnEveryMazeOfThreeByFour) {
    for (int walls = 0; walls < 1 << 12; ++walls) {
        Grid empty(3, "....");
        for (int cell = 0; cell < 12; ++cell) {
            if ((walls >> cell & 1) != 0) empty[cell / 4][cell % 4] = '#';
        }
        for (int ends = 0; ends < 12 * 12; ++ends) {
            const int start = ends / 12;
            const int target = ends % 12;
            if (start == target || ((walls >> start | walls >> target) & 1) != 0) continue;
            Grid grid = empty;
            grid[start / 4][start % 4] = 'S';
            grid[target / 4][target % 4] = 'E';
            ASSERT_TRUE(all_agree(grid));
        }
    }
}

// Takes in every way for a grid to end part way through a tile or a vector.
TEST_F(Ladder, AgreesOnEveryShapeUpToFiftyByFifty) {
    for (int rows = 1; rows <= 50; ++rows) {
        for (int cols = rows == 1 ? 2 : 1; cols <= 50; ++cols) {
            for (int percent = 0; percent <= 45; percent += 3) {
                ASSERT_TRUE(all_agree(scattered(rows, cols, percent)));
            }
        }
    }
}

// Near 40% walls the open cells only just hang together, and routes are at their most crooked.
TEST_F(Ladder, AgreesOnLargeFields) {
    for (int round = 0; round < 500; ++round) {
        const int rows = between(50, 300);
        const int cols = between(50, 300);
        ASSERT_TRUE(all_agree(scattered(rows, cols, between(25, 42))));
    }
}

TEST_F(Ladder, AgreesOnLabyrinthsWithAndWithoutShortCuts) {
    for (int round = 0; round < 1500; ++round) {
        const int rows = between(25, 120);
        const int cols = between(25, 120);
        Grid grid = race::labyrinth(rows, cols, round % 2 == 0 ? 1 : between(2, 11), round);
        ASSERT_TRUE(all_agree(grid));
        for (int cuts = between(0, 60); cuts > 0; --cuts) {
            const int row = between(0, rows - 1);
            grid[row][between(0, cols - 1)] = '.';
        }
        ASSERT_TRUE(all_agree(with_new_ends(grid)));
    }
}

TEST_F(Ladder, AgreesOnThinGridsAndWindingCorridors) {
    for (const int rows : {1, 2, 3, 7, 8, 9, 16, 17, 301}) {
        const int cols = 150'000 / rows;
        for (const Grid& grid : {race::snake(rows, cols), race::snake(cols, rows),
                                 race::field(rows, cols, 0), scattered(rows, cols, 1)}) {
            ASSERT_TRUE(all_agree(grid));
            ASSERT_TRUE(all_agree(transposed(grid)));
            ASSERT_TRUE(all_agree(with_new_ends(grid)));
        }
    }
}

// Long lanes, each entered by two moves up from a staircase. They flood in the same round but cross
// a tile at different times, so that round's queue gets longer than its array. Hooks on E's row
// give E the larger frontier, so that a two-ended search floods the lanes too.
TEST_F(Ladder, AgreesWhenTilesAreVisitedAgainAndAgain) {
    constexpr int lanes = 16;
    constexpr int rows = 2 * lanes + 3;
    constexpr int cols = 3000;
    constexpr int stair = 24;
    Grid grid(rows, std::string(cols, '#'));
    for (int lane = 0; lane < lanes; ++lane) {
        const int row = 2 * lane;
        const int col = stair * lane;
        grid[row + 1][col] = grid[row + 1][col + 2] = '.';
        std::fill_n(&grid[row + 2][col], stair + 1, '.');
        std::fill_n(&grid[row][col + 2], cols - col - 2, '.');
    }
    grid[0][0] = 'S';
    grid.back() = std::string(cols - 1, '.') + 'E';
    for (int col = cols / 2; col < cols; col += 3) {
        grid[rows - 2][col] = grid[rows - 3][col] = grid[rows - 3][col + 1] = '.';
    }
    grid[rows - 4][cols - 2] = '.';  // the one door, from the last lane to the last hook
    ASSERT_GT(race::ladder().front().solve(grid), 0);
    EXPECT_TRUE(all_agree(grid));
}

TEST_F(Ladder, AgreesOnAMillionCells) {
    for (const race::Track& track : race::tracks(1000)) {
        EXPECT_TRUE(all_agree(track.grid)) << track.name;
    }
}

std::size_t top_rung_bytes(const Grid& grid) {
    return peak_heap_bytes([&] { race::ladder().back().solve(grid); });
}

TEST_F(Ladder, TopRungNeedsUnderAByteACellOnSquares) {
    for (const int side : {100, 256, 1001}) {
        for (const race::Track& track : race::tracks(side)) {
            const std::size_t bytes = top_rung_bytes(track.grid);
            EXPECT_LT(bytes, side * side) << track.name;
            EXPECT_GT(bytes, side * side / 8) << "the meter has missed the maze itself";
        }
    }
}

TEST_F(Ladder, TopRungNeedsUnderSixBytesACellOnThinGrids) {
    for (const auto& [rows, cols] : {std::pair{1, 100'000}, {100'000, 1}, {2, 50'000}}) {
        EXPECT_LT(top_rung_bytes(race::field(rows, cols, 0)), 600'000U) << rows << " x " << cols;
    }
}

}  // namespace
