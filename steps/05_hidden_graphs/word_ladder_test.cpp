// The checks on word_ladder, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(word_ladder, ChangesOneLetterAtATime) {
    EXPECT_EQ(word_ladder({"dog", "cat", "cog", "cot"}, "cat", "dog"),
              (std::vector<std::string>{"cat", "cot", "cog", "dog"}));
}

TEST(word_ladder, FromIsTo) {
    EXPECT_EQ(word_ladder({"cat", "cot"}, "cat", "cat"), (std::vector<std::string>{"cat"}));
}

TEST(word_ladder, NoLadderIsEmpty) {
    EXPECT_EQ(word_ladder({"cat", "dog"}, "cat", "dog"), (std::vector<std::string>{}));
}

TEST(word_ladder, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(word_ladder, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(word_ladder, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
