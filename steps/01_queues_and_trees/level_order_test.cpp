// The checks on level_order, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(level_order, OneVertex) {
    EXPECT_EQ(level_order({{}}, 0), (std::vector<int>{0}));
}

TEST(level_order, FinishesALevelBeforeGoingDown) {
    // 0
    // |-- 1
    // |   `-- 3
    // `-- 2
    EXPECT_EQ(level_order({{1, 2}, {3}, {}, {}}, 0), (std::vector<int>{0, 1, 2, 3}));
}

TEST(level_order, KeepsChildrenInTheOrderGiven) {
    EXPECT_EQ(level_order({{2, 1}, {}, {}}, 0), (std::vector<int>{0, 2, 1}));
}

TEST(level_order, TheRootNeedNotBeZero) {
    // 2 - 0 - 1
    EXPECT_EQ(level_order({{1}, {}, {0}}, 2), (std::vector<int>{2, 0, 1}));
}

TEST(level_order, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(level_order, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(level_order, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
