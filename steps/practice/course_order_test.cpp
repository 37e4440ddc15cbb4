// The checks on course_order, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(course_order, FollowsAChain) {
    EXPECT_EQ(course_order(3, {{2, 0}, {1, 2}}), (Ints{1, 2, 0}));
}

TEST(course_order, WaitsForEveryEarlierCourse) {
    EXPECT_EQ(course_order(3, {{0, 1}, {0, 2}, {2, 1}}), (Ints{0, 2, 1}));
}

TEST(course_order, ACycleHasNoOrder) {
    EXPECT_EQ(course_order(3, {{0, 1}, {1, 2}, {2, 1}}), Ints{});
}

TEST(course_order, APairMayBeRepeated) {
    EXPECT_EQ(course_order(2, {{1, 0}, {1, 0}}), (Ints{1, 0}));
}

TEST(course_order, WithoutRulesAnyOrderWillDo) {
    const Ints order = course_order(2, {});
    EXPECT_TRUE(order == (Ints{0, 1}) || order == (Ints{1, 0})) << literals(order);
}

TEST(course_order, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(course_order, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(course_order, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
