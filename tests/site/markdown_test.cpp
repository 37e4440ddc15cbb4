#include "read/markdown.h"

#include <gtest/gtest.h>

#include "site/search_index.h"

namespace {

using Kind = readers::Block::Kind;

TEST(Markdown, GivesHeadingsTheAnchorsThatGitHubDoes) {
    const auto blocks = readers::parse_markdown("## Challenge: `two_teams`\n## Why?\n## Why?\n");
    ASSERT_EQ(blocks.size(), 3U);
    EXPECT_EQ(blocks[0].detail, "challenge-two_teams");
    EXPECT_EQ(blocks[1].detail, "why");
    EXPECT_EQ(blocks[2].detail, "why-1");
}

TEST(Markdown, DoesNotLookInsideAFence) {
    const auto blocks = readers::parse_markdown("````text\n# S.#\n```\n<details>\n````\n");
    ASSERT_EQ(blocks.size(), 1U);
    EXPECT_EQ(blocks[0].kind, Kind::code);
    EXPECT_EQ(blocks[0].lines, (base::Strings{"# S.#", "```", "<details>"}));
}

TEST(Markdown, TellsLinksFromCodeAndBrackets) {
    EXPECT_EQ(readers::plain_text("**See** A\\*, [`a[0]`](x.md), `f[i](*p)`, [this] and a lone `"),
              "See A*, a[0], f[i](*p), [this] and a lone `");
}

TEST(SearchIndex, HoldsProseAndAnswersButNoHintsOrCode) {
    site::Page page;
    page.text =
        "# T\n## Part\nprose\n```cpp\nlisting\n```\n"
        "<details>\n<summary>Hint 1: a nudge</summary>\nspoiler\n</details>\n"
        "<details>\n<summary>Why?</summary>\nbecause\n</details>\n";
    EXPECT_TRUE(base::contains(site::search_index({page}),
                               R"(heading:"Part",text:"prose Why?",signs:"",folded:"because")"));
}

TEST(SearchIndex, KeepsSignsAndDefinedTermsApartAndLeavesOutIndexes) {
    site::Page page;
    page.text =
        "# T\n<a id=\"own\"></a>\n## Part\n**Why:** a **term**\n\n**Also seen as:** a;\nb\n\n"
        "- [elsewhere](#there)\n";
    EXPECT_TRUE(
        base::contains(site::search_index({page}),
                       R"(#own",page:"",heading:"Part",text:"Why: a term",signs:"term; a; b")"));
}

}  // namespace
