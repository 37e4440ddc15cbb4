// The checks on two_teams, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

Rules checker::rules() {
    return two_teams_rules();
}

TEST(two_teams, AnEvenCycleSplits) {
    // 0 - 1
    // |   |
    // 2 - 3
    EXPECT_TRUE(gives(graph({{1, 2}, {0, 3}, {0, 3}, {1, 2}}), Ints{0, 1, 1, 0}));
}

TEST(two_teams, AnOddCycleDoesNot) {
    // 0 - 1 - 2
    // |       |
    // 4 ----- 3
    EXPECT_TRUE(gives(graph({{1, 4}, {0, 2}, {1, 3}, {2, 4}, {3, 0}}), Ints{}));
}

TEST(two_teams, EveryGroupGetsTeams) {
    // 0   1 - 2
    EXPECT_TRUE(gives(graph({{}, {2}, {1}}), Ints{0, 0, 1}));
}

TEST(two_teams, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(two_teams, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(two_teams, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
