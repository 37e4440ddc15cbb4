// The checks on slide_tiles, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(slide_tiles, ASolvedBoardNeedsNoSlides) {
    EXPECT_EQ(slide_tiles({{1, 2}, {3, 0}}), 0);
}

TEST(slide_tiles, CountsTheSlides) {
    EXPECT_EQ(slide_tiles({{4, 1, 2}, {0, 5, 3}}), 4);
}

TEST(slide_tiles, TheGapStaysInItsRow) {
    EXPECT_EQ(slide_tiles({{1, 0}, {2, 3}}), -1);
}

TEST(slide_tiles, TheGapMayHaveToComeBack) {
    EXPECT_EQ(slide_tiles({{3, 1}, {2, 0}}), 4);
}

TEST(slide_tiles, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(slide_tiles, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(slide_tiles, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
