// The checks on nodes_at_distance, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

// Builds a tree from its level order.
const auto tree = runner::read_as<const TreeNode*>;

TEST(nodes_at_distance, TheTargetIsAtDistanceZero) {
    EXPECT_EQ(nodes_at_distance(tree("{8, 3, 5}"), 3, 0), Ints{3});
}

TEST(nodes_at_distance, GoesDown) {
    EXPECT_TRUE(passes_on(tree("{8, 3, 5}"), 8, 1));
}

TEST(nodes_at_distance, GoesUpAndDownAgain) {
    EXPECT_EQ(nodes_at_distance(tree("{8, 3, 5}"), 3, 2), Ints{5});
}

TEST(nodes_at_distance, NothingMayBeThatFar) {
    EXPECT_EQ(nodes_at_distance(tree("{8, 3, 5}"), 3, 3), Ints{});
}

TEST(nodes_at_distance, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(nodes_at_distance, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(nodes_at_distance, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
