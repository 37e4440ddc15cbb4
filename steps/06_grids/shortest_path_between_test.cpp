// The checks on shortest_path_between, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(shortest_path_between, WalksRoundAWall) {
    const Lists grid = {
        {0, 1, 0},  //
        {0, 0, 0},
    };
    EXPECT_EQ(shortest_path_between(grid, {0, 0}, {0, 2}), 4);
}

TEST(shortest_path_between, StartIsTarget) {
    EXPECT_EQ(shortest_path_between({{0}}, {0, 0}, {0, 0}), 0);
}

TEST(shortest_path_between, TheTargetIsAWall) {
    EXPECT_EQ(shortest_path_between({{0, 1}}, {0, 0}, {0, 1}), -1);
}

TEST(shortest_path_between, TheTargetIsCutOff) {
    EXPECT_EQ(shortest_path_between({{0, 1, 0}}, {0, 0}, {0, 2}), -1);
}

TEST(shortest_path_between, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(shortest_path_between, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(shortest_path_between, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
