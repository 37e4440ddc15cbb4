// The checks on distances, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(distances, TheStartIsAtZero) {
    EXPECT_EQ(distances({{}}, 0), (std::vector<int>{0}));
}

TEST(distances, NotReachedIsMinusOne) {
    // 0 - 1   2
    EXPECT_EQ(distances({{1}, {0}, {}}, 1), (std::vector<int>{1, 0, -1}));
}

TEST(distances, GoesTheShortWayRoundACycle) {
    // 0 - 1 - 2
    // |       |
    // 4 ----- 3
    EXPECT_EQ(distances({{1, 4}, {0, 2}, {1, 3}, {2, 4}, {3, 0}}, 0),
              (std::vector<int>{0, 1, 2, 2, 1}));
}

TEST(distances, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(distances, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(distances, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
