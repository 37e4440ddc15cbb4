// The checks on route_letters, in the order that they run.
#include <gtest/gtest.h>

#include "checker/checker.h"

using namespace checker;

TEST(route_letters, ReadsFromSToE) {
    const Strings grid = {
        "S#E",  //
        "...",
    };
    EXPECT_EQ(route_letters(grid), "DRRU");
}

TEST(route_letters, GoesLeftToo) {
    EXPECT_EQ(route_letters({"E.S"}), "LL");
}

TEST(route_letters, NoRouteIsAnEmptyString) {
    EXPECT_EQ(route_letters({"S#E"}), "");
}

TEST(route_letters, EitherOfTwoRoutesWillDo) {
    const Strings grid = {
        "S.",  //
        ".E",
    };
    const std::string route = route_letters(grid);
    EXPECT_TRUE(route == "RD" || route == "DR") << route;
}

TEST(route_letters, EveryTinyInput) {
    EXPECT_TRUE(passes_every_tiny_input());
}

TEST(route_letters, SeededRandomInputs) {
    EXPECT_TRUE(passes_random_inputs());
}

TEST(route_letters, LargeAndAwkwardInputs) {
    EXPECT_TRUE(passes_large_inputs());
}
