// The checks on keys_and_doors, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(keys_and_doors, AKeyOpensItsDoors) {
    EXPECT_EQ(keys_and_doors({"SaAAE"}), 4);
}

TEST(keys_and_doors, AnotherKeyDoesNot) {
    EXPECT_EQ(keys_and_doors({"SaBE"}), -1);
}

TEST(keys_and_doors, GoesBackForAKey) {
    EXPECT_EQ(keys_and_doors({"a.SAE"}), 6);
}

TEST(keys_and_doors, KeepsEveryKey) {
    EXPECT_EQ(keys_and_doors({"SdcDCE"}), 5);
}

TEST(keys_and_doors, LeavesAKeyThatItDoesNotNeed) {
    EXPECT_EQ(keys_and_doors({"b.SaBE"}), 7);
    EXPECT_EQ(keys_and_doors({"EBaS.b"}), 7);
}

TEST(keys_and_doors, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(keys_and_doors, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(keys_and_doors, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
