// The checks on follow_parents, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(follow_parents, RunsFromStartToTarget) {
    // 1 <- 2 <- 0
    EXPECT_EQ(follow_parents({2, 1, 1}, 0), (std::vector<int>{1, 2, 0}));
}

TEST(follow_parents, TheStartIsItsOwnRoute) {
    EXPECT_EQ(follow_parents({0, 0}, 0), (std::vector<int>{0}));
}

TEST(follow_parents, NotReachedHasNoRoute) {
    EXPECT_EQ(follow_parents({0, -1}, 1), (std::vector<int>{}));
}

TEST(follow_parents, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(follow_parents, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(follow_parents, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
