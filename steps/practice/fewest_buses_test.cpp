// The checks on fewest_buses, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(fewest_buses, OneBusGoesToEveryStopOfItsLine) {
    EXPECT_EQ(fewest_buses({{1, 2, 3, 4}}, 4, 1), 1);
}

TEST(fewest_buses, ChangesAtASharedStop) {
    EXPECT_EQ(fewest_buses({{1, 2, 3, 4}, {4, 7}, {7, 8, 9}}, 1, 9), 3);
}

TEST(fewest_buses, StayingNeedsNoBus) {
    EXPECT_EQ(fewest_buses({{1, 2}}, 5, 5), 0);
}

TEST(fewest_buses, NoBusMayGoThere) {
    EXPECT_EQ(fewest_buses({{1, 2}, {3, 4}}, 1, 4), -1);
}

TEST(fewest_buses, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(fewest_buses, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(fewest_buses, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
