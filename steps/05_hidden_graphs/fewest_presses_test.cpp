// The checks on fewest_presses, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(fewest_presses, AlreadyThere) {
    EXPECT_EQ(fewest_presses(3, 3, 10), 0);
}

TEST(fewest_presses, SubtractsBeforeDoubling) {
    // 4 -> 3 -> 6
    EXPECT_EQ(fewest_presses(4, 6, 10), 2);
}

TEST(fewest_presses, MayTouchTheLimitAndZero) {
    EXPECT_EQ(fewest_presses(2, 0, 4), 2);
}

TEST(fewest_presses, MayNotPassTheLimit) {
    // 5 is one less than 6, which does not fit.
    EXPECT_EQ(fewest_presses(3, 5, 5), -1);
}

TEST(fewest_presses, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(fewest_presses, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(fewest_presses, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
