// The checks on layers, in the order that they run.
#include <gtest/gtest.h>

#include <algorithm>

#include "checker/checker.h"

using namespace checker;

// The order within a list is free.
Lists each_sorted(Lists lists) {
    for (std::vector<int>& list : lists) std::sort(list.begin(), list.end());
    return lists;
}

TEST(layers, BeginsWithTheStart) {
    EXPECT_EQ(each_sorted(layers({{}}, 0)), (Lists{{0}}));
}

TEST(layers, OneListForEachDistance) {
    // 0 - 1 - 2
    // |       |
    // 4 ----- 3
    EXPECT_EQ(each_sorted(layers({{1, 4}, {0, 2}, {1, 3}, {2, 4}, {3, 0}}, 0)),
              (Lists{{0}, {1, 4}, {2, 3}}));
}

TEST(layers, LeavesOutWhatIsNotReached) {
    // 0 - 1   2
    EXPECT_EQ(each_sorted(layers({{1}, {0}, {}}, 1)), (Lists{{1}, {0}}));
}

TEST(layers, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(layers, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(layers, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
