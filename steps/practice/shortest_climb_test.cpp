// The checks on shortest_climb, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(shortest_climb, RisesByOneAtMost) {
    EXPECT_EQ(shortest_climb({{0, 1, 2}}, {0, 2}), 2);
    EXPECT_EQ(shortest_climb({{0, 2, 2}}, {0, 2}), -1);
}

TEST(shortest_climb, DropsByAnyAmount) {
    EXPECT_EQ(shortest_climb({{0, 1, 2, 3, 1}}, {0, 4}), 4);
}

TEST(shortest_climb, LandsAtTheBestPlace) {
    EXPECT_EQ(shortest_climb({{0, 1, 1, 1, 2, 3, 0}}, {0, 5}), 5);
    EXPECT_EQ(shortest_climb({{0, 1, 1, 1, 0}}, {0, 3}), 1);
}

TEST(shortest_climb, TheSummitMayBeAtSeaLevel) {
    EXPECT_EQ(shortest_climb({{5, 0}}, {0, 1}), 0);
}

TEST(shortest_climb, ThereMayBeNowhereToLand) {
    EXPECT_EQ(shortest_climb({{1, 1000000}}, {0, 0}), -1);
}

TEST(shortest_climb, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(shortest_climb, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(shortest_climb, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
