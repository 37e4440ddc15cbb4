// The checks on build_graph, in the order that they run.
#include <gtest/gtest.h>

#include <algorithm>

#include "checker/checker.h"

using namespace checker;

// The order within a list is free.
Lists each_sorted(Lists lists) {
    for (std::vector<int>& list : lists) std::sort(list.begin(), list.end());
    return lists;
}

TEST(build_graph, FriendshipGoesBothWays) {
    // 0 - 1
    EXPECT_EQ(each_sorted(build_graph(2, {{0, 1}})), (Lists{{1}, {0}}));
}

TEST(build_graph, SomeoneWithNoFriendsHasAnEmptyList) {
    // 0 - 1   2
    EXPECT_EQ(each_sorted(build_graph(3, {{1, 0}})), (Lists{{1}, {0}, {}}));
}

TEST(build_graph, FriendsComeInAnyOrder) {
    // 0 - 1 - 2
    EXPECT_EQ(each_sorted(build_graph(3, {{1, 2}, {0, 1}})), (Lists{{1}, {0, 2}, {1}}));
}

TEST(build_graph, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(build_graph, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(build_graph, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
