// The checks on tree_levels, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

// Builds a tree from its level order.
const auto tree = runner::read_as<const TreeNode*>;

TEST(tree_levels, ANullRootHasNoLevels) {
    EXPECT_EQ(tree_levels(nullptr), Lists{});
}

TEST(tree_levels, GoesFromLeftToRight) {
    EXPECT_EQ(tree_levels(tree("{8, 3, 5}")), (Lists{{8}, {3, 5}}));
}

TEST(tree_levels, SkipsMissingChildren) {
    EXPECT_EQ(tree_levels(tree("{8, 3, 5, null, 4, 9}")), (Lists{{8}, {3, 5}, {4, 9}}));
}

TEST(tree_levels, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(tree_levels, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(tree_levels, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
