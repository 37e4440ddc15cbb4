// The checks on nearest_source, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(nearest_source, FrontsMeetInTheMiddle) {
    // 0 - 1 - 2 - 3 - 4
    EXPECT_EQ(nearest_source({{1}, {0, 2}, {1, 3}, {2, 4}, {3}}, {0, 4}),
              (std::vector<int>{0, 1, 2, 1, 0}));
}

TEST(nearest_source, NotReachedIsMinusOne) {
    // 0 - 1   2
    EXPECT_EQ(nearest_source({{1}, {0}, {}}, {1}), (std::vector<int>{1, 0, -1}));
}

TEST(nearest_source, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(nearest_source, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(nearest_source, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
