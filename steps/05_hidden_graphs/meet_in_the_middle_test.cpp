// The checks on meet_in_the_middle, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(meet_in_the_middle, MeetsAtAVertex) {
    // 0 - 1 - 2 - 3 - 4
    const Lists graph = {{1}, {0, 2}, {1, 3}, {2, 4}, {3}};
    const auto neighbors = [&](int v) { return graph[v]; };
    EXPECT_EQ(meet_in_the_middle(neighbors, 0, 4), 4);
}

TEST(meet_in_the_middle, MeetsOnAnEdge) {
    // 0 - 1 - 2 - 3 - 4
    const Lists graph = {{1}, {0, 2}, {1, 3}, {2, 4}, {3}};
    const auto neighbors = [&](int v) { return graph[v]; };
    EXPECT_EQ(meet_in_the_middle(neighbors, 0, 3), 3);
}

TEST(meet_in_the_middle, StartIsTarget) {
    const Lists graph = {{1}, {0, 2}, {1}};
    const auto neighbors = [&](int v) { return graph[v]; };
    EXPECT_EQ(meet_in_the_middle(neighbors, 1, 1), 0);
}

TEST(meet_in_the_middle, NoRouteIsMinusOne) {
    // 0 - 1   2
    const Lists graph = {{1}, {0}, {}};
    const auto neighbors = [&](int v) { return graph[v]; };
    EXPECT_EQ(meet_in_the_middle(neighbors, 0, 2), -1);
}

TEST(meet_in_the_middle, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(meet_in_the_middle, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(meet_in_the_middle, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
