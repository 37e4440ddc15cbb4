// Which headers are precompiled for an answer.
#include "judge/prelude.h"

#include <gtest/gtest.h>

namespace {

std::string prelude_of(const std::string& source) {
    const judge::Prelude prelude({project::find_exercise("depths"), "depths.cpp", source},
                                 judge::Build::guarded);
    prelude.make();
    return base::read_file(prelude.flags().at(1));
}

TEST(Preludes, NeverHoldAHeaderThatTheAnswerLacks) {
    if (judge::is_msvc()) GTEST_SKIP() << "MSVC has no preludes";
    const std::string both = "#include <queue>\n#include <vector>\n";
    EXPECT_EQ(prelude_of("// Mine.\n#include <map>\n#include <queue>\n"), both);
    EXPECT_EQ(prelude_of("#include <map>\n"), "#include <vector>\n");
    EXPECT_EQ(prelude_of("#define int long\n#include <queue>\n"), "#include <vector>\n");
    EXPECT_EQ(prelude_of("/* #include <queue> */\n"), "#include <vector>\n");
}

}  // namespace
