// The checks on count_routes, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(count_routes, TwoWaysRoundASquare) {
    // 0 - 1
    // |   |
    // 2 - 3
    EXPECT_EQ(count_routes({{1, 2}, {0, 3}, {0, 3}, {1, 2}}, 0, 3), 2);
}

TEST(count_routes, LongerRoutesDoNotCount) {
    // 0 - 1 - 2
    // |       |
    // 4 ----- 3
    EXPECT_EQ(count_routes({{1, 4}, {0, 2}, {1, 3}, {2, 4}, {3, 0}}, 0, 2), 1);
}

TEST(count_routes, StartIsTarget) {
    EXPECT_EQ(count_routes({{1}, {0, 2}, {1}}, 1, 1), 1);
}

TEST(count_routes, NoRouteIsZero) {
    // 0 - 1   2
    EXPECT_EQ(count_routes({{1}, {0}, {}}, 0, 2), 0);
}

TEST(count_routes, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(count_routes, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(count_routes, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
