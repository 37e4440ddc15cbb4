// The checks on find_cycle, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(find_cycle, ATreeHasNone) {
    EXPECT_EQ(find_cycle({{1}, {0, 2}, {1}}), Ints{});
}

TEST(find_cycle, FindsATriangle) {
    EXPECT_TRUE(passes_on({{1, 2}, {0, 2}, {0, 1}}));
}

TEST(find_cycle, LeavesOutThePathToTheCycle) {
    EXPECT_TRUE(passes_on({{1}, {0, 2, 3}, {1, 4}, {1, 4}, {2, 3}}));
}

TEST(find_cycle, LooksInEveryComponent) {
    EXPECT_TRUE(passes_on({{}, {2, 3}, {1, 3}, {1, 2}}));
}

TEST(find_cycle, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(find_cycle, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(find_cycle, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
