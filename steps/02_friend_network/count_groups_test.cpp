// The checks on count_groups, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(count_groups, AChainIsOneGroup) {
    // 0 - 1 - 2
    EXPECT_EQ(count_groups({{1}, {0, 2}, {1}}), 1);
}

TEST(count_groups, ALonerIsAGroup) {
    // 0 - 1   2
    EXPECT_EQ(count_groups({{1}, {0}, {}}), 2);
}

TEST(count_groups, ACycleIsCountedOnce) {
    // 0 - 1
    // |   |
    // 2 - 3
    EXPECT_EQ(count_groups({{1, 2}, {0, 3}, {0, 3}, {1, 2}}), 1);
}

TEST(count_groups, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(count_groups, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(count_groups, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
