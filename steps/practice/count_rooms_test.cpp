// The checks on count_rooms, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(count_rooms, AWallDividesTwoRooms) {
    EXPECT_EQ(count_rooms({"..#."}), 2);
}

TEST(count_rooms, NoFloorIsNoRooms) {
    EXPECT_EQ(count_rooms({"##"}), 0);
}

TEST(count_rooms, ACornerIsNotADoor) {
    const Strings grid = {
        ".#",  //
        "#.",
    };
    EXPECT_EQ(count_rooms(grid), 2);
}

TEST(count_rooms, ARoomMayBendBackUpwards) {
    const Strings grid = {
        ".#.",  //
        ".#.",
        "...",
    };
    EXPECT_EQ(count_rooms(grid), 1);
}

TEST(count_rooms, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(count_rooms, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(count_rooms, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
