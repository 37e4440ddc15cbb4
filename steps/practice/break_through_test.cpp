// The checks on break_through, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(break_through, EachWallTakesAHammer) {
    EXPECT_EQ(break_through({"S##E"}, 2), 3);
    EXPECT_EQ(break_through({"S##E"}, 1), -1);
}

TEST(break_through, AHammerMakesAShortCut) {
    const Strings grid = {
        "S#E",  //
        "...",
    };
    EXPECT_EQ(break_through(grid, 0), 4);
    EXPECT_EQ(break_through(grid, 1), 2);
}

TEST(break_through, HammersMayBeLeftOver) {
    EXPECT_EQ(break_through({"S.E"}, 10), 2);
}

TEST(break_through, SavesAHammerForLater) {
    const Strings grid = {
        "S#..#E",  //
        "...###",
    };
    EXPECT_EQ(break_through(grid, 1), 7);
}

TEST(break_through, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(break_through, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(break_through, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
