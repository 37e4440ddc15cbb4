// The checks on open_neighbors, in the order that they run.
#include <gtest/gtest.h>

#include <algorithm>

#include "checker/checker.h"

using namespace checker;

// The order of the cells is free.
Pairs sorted(Pairs cells) {
    std::sort(cells.begin(), cells.end());
    return cells;
}

TEST(open_neighbors, FourInTheOpen) {
    const Strings grid = {
        "...",  //
        "...",
        "...",
    };
    EXPECT_EQ(sorted(open_neighbors(grid, 1, 1)), (Pairs{{0, 1}, {1, 0}, {1, 2}, {2, 1}}));
}

TEST(open_neighbors, StaysOnTheGrid) {
    const Strings grid = {
        "...",  //
        "...",
    };
    EXPECT_EQ(sorted(open_neighbors(grid, 1, 2)), (Pairs{{0, 2}, {1, 1}}));
}

TEST(open_neighbors, OnlyAHashIsAWall) {
    const Strings grid = {
        ".#.",  //
        "S.E",
    };
    EXPECT_EQ(sorted(open_neighbors(grid, 1, 1)), (Pairs{{1, 0}, {1, 2}}));
}

TEST(open_neighbors, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(open_neighbors, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(open_neighbors, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
