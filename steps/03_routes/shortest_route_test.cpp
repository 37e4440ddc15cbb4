// The checks on shortest_route, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(shortest_route, GoesTheShortWayRoundACycle) {
    // 0 - 1 - 2
    // |       |
    // 4 ----- 3
    EXPECT_EQ(shortest_route({{1, 4}, {0, 2}, {1, 3}, {2, 4}, {3, 0}}, 0, 3),
              (std::vector<int>{0, 4, 3}));
}

TEST(shortest_route, EitherOfTwoEqualRoutesWillDo) {
    // 0 - 1
    // |   |
    // 2 - 3
    EXPECT_TRUE(passes_on({{1, 2}, {0, 3}, {0, 3}, {1, 2}}, 0, 3));
}

TEST(shortest_route, StartIsTarget) {
    EXPECT_EQ(shortest_route({{1}, {0, 2}, {1}}, 1, 1), (std::vector<int>{1}));
}

TEST(shortest_route, NoRouteIsEmpty) {
    // 0 - 1   2
    EXPECT_EQ(shortest_route({{1}, {0}, {}}, 0, 2), (std::vector<int>{}));
}

TEST(shortest_route, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(shortest_route, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(shortest_route, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
