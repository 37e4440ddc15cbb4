// The checks on outrun_fire, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(outrun_fire, StaysOneStepAhead) {
    EXPECT_EQ(outrun_fire({"FS..E"}), 3);
}

TEST(outrun_fire, ThereMayBeNoFire) {
    EXPECT_EQ(outrun_fire({"S.E"}), 2);
}

TEST(outrun_fire, AWallHoldsTheFireBack) {
    EXPECT_EQ(outrun_fire({"S..E#F"}), 3);
}

TEST(outrun_fire, TheSameMinuteIsTooLate) {
    EXPECT_EQ(outrun_fire({"S.E.F"}), -1);
    EXPECT_EQ(outrun_fire({"S.E..F"}), 2);
}

TEST(outrun_fire, EveryFireCounts) {
    EXPECT_EQ(outrun_fire({"F.S..E.F"}), -1);
}

TEST(outrun_fire, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(outrun_fire, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(outrun_fire, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
