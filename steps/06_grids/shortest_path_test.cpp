// The checks on shortest_path, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(shortest_path, CountsMovesNotCells) {
    EXPECT_EQ(shortest_path({"SE"}), 1);
}

TEST(shortest_path, WalksRoundAWall) {
    const Strings grid = {
        "S#E",  //
        "...",
    };
    EXPECT_EQ(shortest_path(grid), 4);
}

TEST(shortest_path, MovesInAllFourDirections) {
    const Strings grid = {
        ".....",  //
        ".###.",  //
        ".#E#S",  //
        ".#.##",  //
        "...##",
    };
    EXPECT_EQ(shortest_path(grid), 14);
}

TEST(shortest_path, NeverMovesDiagonally) {
    const Strings grid = {
        "S#",  //
        "#E",
    };
    EXPECT_EQ(shortest_path(grid), -1);
}

TEST(shortest_path, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(shortest_path, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(shortest_path, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
