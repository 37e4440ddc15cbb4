// The checks on fewest_walls, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(fewest_walls, ALongWayRoundIsFree) {
    const Strings grid = {
        "S#E",  //
        ".#.",
        "...",
    };
    EXPECT_EQ(fewest_walls(grid), 0);
}

TEST(fewest_walls, CountsEachWall) {
    EXPECT_EQ(fewest_walls({"S#.#E"}), 2);
}

TEST(fewest_walls, FindsTheThinnestPart) {
    const Strings grid = {
        "S##E",  //
        ".##.",
        "..#.",
    };
    EXPECT_EQ(fewest_walls(grid), 1);
}

TEST(fewest_walls, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(fewest_walls, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(fewest_walls, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
