// The checks on build_graph, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

Rules checker::rules() {
    return build_graph_rules();
}

TEST(build_graph, FriendshipGoesBothWays) {
    // 0 - 1
    EXPECT_TRUE(gives(friendships(2, {{0, 1}}), Lists{{1}, {0}}));
}

TEST(build_graph, SomeoneWithNoFriendsHasAnEmptyList) {
    // 0 - 1   2
    EXPECT_TRUE(gives(friendships(3, {{1, 0}}), Lists{{1}, {0}, {}}));
}

TEST(build_graph, FriendsComeInAnyOrder) {
    // 0 - 1 - 2
    EXPECT_TRUE(gives(friendships(3, {{1, 2}, {0, 1}}), Lists{{1}, {0, 2}, {1}}));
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
