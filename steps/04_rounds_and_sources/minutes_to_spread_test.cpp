// The checks on minutes_to_spread, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(minutes_to_spread, TheLastToHearDecides) {
    // 0 - 1 - 2 - 3 - 4
    EXPECT_EQ(minutes_to_spread({{1}, {0, 2}, {1, 3}, {2, 4}, {3}}, {0, 4}), 2);
}

TEST(minutes_to_spread, EveryoneKnowsAlready) {
    EXPECT_EQ(minutes_to_spread({{1}, {0, 2}, {1}}, {2, 0, 1}), 0);
}

TEST(minutes_to_spread, SomeoneNeverHears) {
    // 0 - 1   2
    EXPECT_EQ(minutes_to_spread({{1}, {0}, {}}, {0}), -1);
}

TEST(minutes_to_spread, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(minutes_to_spread, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(minutes_to_spread, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
