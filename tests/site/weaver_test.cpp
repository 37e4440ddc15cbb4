#include <gtest/gtest.h>

#include "base/error.h"
#include "draw/svg.h"
#include "site/weave/blocks.h"

namespace {

using base::Strings;

const std::string source = R"(int f() {
    int a = 1;  // a brace in a comment: {
    if (a > 0) {
        ++a;
    } else {
        --a;
    }
    return a;
}
)";

std::string refilled(const std::string& page) {
    const base::Scratch folder;
    base::write_file(folder / "f.cpp", source);
    return weave::refill_blocks(page, folder / "page.md");
}

TEST(Snippet, TakesAWholeStatementWithoutItsIndent) {
    EXPECT_EQ(weave::snippet(source, {"if (a"}),
              (Strings{"if (a > 0) {", "    ++a;", "} else {", "    --a;", "}"}));
    EXPECT_EQ(weave::snippet(source, {"int a"}).size(), 1U);
    EXPECT_EQ(weave::snippet(source, {"int a", "return"}).size(), 7U);
}

TEST(Weaver, ReplacesAStaleBlockAndNothingElse) {
    const std::string before = "Text.\n<!-- snippet: f.cpp \"return\" -->\n```cpp\n";
    const std::string after = "```\n<!-- hints: f -->\n```sh\nkept\n```\n";
    EXPECT_EQ(refilled(before + "old\nlines\n" + after), before + "return a;\n" + after);
}

TEST(Weaver, LeavesADirectiveThatIsOnlyQuoted) {
    const std::string page = "```text\n<!-- snippet: none.cpp -->\n```\n";
    EXPECT_EQ(refilled(page), page);
}

TEST(Weaver, RefusesADirectiveThatItCannotFollow) {
    for (const char* page :
         {"<!-- snippet: f.cpp \"gone\" -->\n```\n```\n", "<!-- snippet: none.cpp -->\n```\n```\n",
          "<!-- snippet: f.cpp -->\nNo block.\n", "<!-- snippet: f.cpp -->\n```\nNo end.\n",
          "<!-- trace: depths -->\n```\n```\n", "<!-- case: none -->\n```\n```\n",
          "<!-- output: example -->\n```\n```\n"}) {
        EXPECT_THROW(refilled(page), base::UserError) << page;
    }
}

TEST(Svg, KeepsTextAsText) {
    draw::Svg svg(10, 10, "<b>");
    svg.text({-0.25, 2}, "<b> & co");
    EXPECT_FALSE(base::contains(svg.file(), "<b>"));
    EXPECT_TRUE(base::contains(svg.file(), R"(<text x="-0.3" y="2">&lt;b&gt; &amp; co</text>)"));
}

}  // namespace
