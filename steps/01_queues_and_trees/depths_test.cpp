// The checks on depths, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(depths, TheRootIsAtDepthZero) {
    EXPECT_EQ(depths({{}}, 0), (std::vector<int>{0}));
}

TEST(depths, SiblingsShareADepth) {
    // 0
    // |-- 1
    // |   `-- 3
    // `-- 2
    EXPECT_EQ(depths({{1, 2}, {3}, {}, {}}, 0), (std::vector<int>{0, 1, 1, 2}));
}

TEST(depths, EntriesGoByVertexNumber) {
    // 2 - 0 - 1
    EXPECT_EQ(depths({{1}, {}, {0}}, 2), (std::vector<int>{1, 2, 0}));
}

TEST(depths, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(depths, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(depths, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
