// The checks on minutes_to_burn, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(minutes_to_burn, SpreadsOneCellAMinute) {
    EXPECT_EQ(minutes_to_burn({"F..."}), 3);
}

TEST(minutes_to_burn, AllTheFiresSpreadAtOnce) {
    EXPECT_EQ(minutes_to_burn({"F....F"}), 2);
}

TEST(minutes_to_burn, NoGrassTakesNoTime) {
    EXPECT_EQ(minutes_to_burn({"F#"}), 0);
    EXPECT_EQ(minutes_to_burn({"#"}), 0);
}

TEST(minutes_to_burn, SomeGrassNeverBurns) {
    EXPECT_EQ(minutes_to_burn({"F.#."}), -1);
    EXPECT_EQ(minutes_to_burn({".."}), -1);
}

TEST(minutes_to_burn, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(minutes_to_burn, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(minutes_to_burn, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
