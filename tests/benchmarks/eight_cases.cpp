// The ordinary GoogleTest file that verdict_time measures the checker against.
#include <gtest/gtest.h>

#include "exercises.h"

TEST(Plain, SideBySide) {
    EXPECT_EQ(shortest_path({"SE"}), 1);
}
TEST(Plain, OneRow) {
    EXPECT_EQ(shortest_path({"S..E"}), 3);
}
TEST(Plain, OneColumn) {
    EXPECT_EQ(shortest_path({"E", ".", "S"}), 2);
}
TEST(Plain, OpenSquare) {
    EXPECT_EQ(shortest_path({"S..", "...", "..E"}), 4);
}
TEST(Plain, RoundAWall) {
    EXPECT_EQ(shortest_path({"S#E", "..."}), 4);
}
TEST(Plain, Winding) {
    EXPECT_EQ(shortest_path({"S..", "##.", "E.."}), 6);
}
TEST(Plain, Blocked) {
    EXPECT_EQ(shortest_path({"S#E"}), -1);
}
TEST(Plain, NoDiagonals) {
    EXPECT_EQ(shortest_path({"S#", "#E"}), -1);
}
