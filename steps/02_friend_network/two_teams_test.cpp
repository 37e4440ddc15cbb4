// The checks on two_teams, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(two_teams, AnEvenCycleSplits) {
    // 0 - 1
    // |   |
    // 2 - 3
    const std::vector<int> team = two_teams({{1, 2}, {0, 3}, {0, 3}, {1, 2}});
    // Either side may be team 0.
    EXPECT_TRUE(team == (std::vector<int>{0, 1, 1, 0}) || team == (std::vector<int>{1, 0, 0, 1}));
}

TEST(two_teams, AnOddCycleDoesNot) {
    // 0 - 1 - 2
    // |       |
    // 4 ----- 3
    EXPECT_EQ(two_teams({{1, 4}, {0, 2}, {1, 3}, {2, 4}, {3, 0}}), (std::vector<int>{}));
}

TEST(two_teams, EveryGroupGetsTeams) {
    // 0   1 - 2
    const std::vector<int> team = two_teams({{}, {2}, {1}});
    ASSERT_EQ(team.size(), 3U);
    EXPECT_NE(team[1], team[2]);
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
