// Builds the site with the Doxygen that is on the PATH, and reads the HTML that comes out.
#include <gtest/gtest.h>

#include <future>
#include <map>

#include "base/os.h"
#include "catalogue/catalogue.h"
#include "project/project.h"
#include "read/markdown.h"
#include "site/lessons.h"
#include "site/pages.h"

namespace {

namespace fs = base::fs;
using base::Strings;
using Kind = readers::Block::Kind;

base::Finished build_site(const fs::path& folder) {
    return base::run(
        base::Command({project::program("course_site").string(), "--into", folder.string()}));
}

Strings attribute_values(const std::string& html, const std::string& name) {
    const std::string opening = ' ' + name + "=\"";
    Strings values;
    for (auto at = html.find(opening); at != std::string::npos; at = html.find(opening, at)) {
        at += opening.size();
        values.push_back(html.substr(at, html.find('"', at) - at));
    }
    return values;
}

// The addresses in the first row of related links after an anchor.
Strings related_links(const std::string& html, const std::string& anchor) {
    const std::size_t row = html.find("class=\"related\"", html.find(" id=\"" + anchor + '"'));
    if (row == std::string::npos) return {};
    return attribute_values(html.substr(row, html.find("</p>", row) - row), "href");
}

std::string without_spaces(const std::string& text) {
    return base::replace_all(base::replace_all(text, " ", ""), "\n", "");
}

// What a reader sees, spaces aside.
std::string visible_text(const std::string& html) {
    std::string text;
    for (const std::string& piece : base::split(html, '<'))
        text += piece.substr(piece.find('>') + 1);
    for (int code = ' '; code <= '~'; ++code) {
        text = base::replace_all(text, "&#" + std::to_string(code) + ';',
                                 std::string(1, static_cast<char>(code)));
    }
    for (const auto& [entity, letter] : {std::pair{"&lt;", "<"},
                                         {"&gt;", ">"},
                                         {"&quot;", "\""},
                                         {"&apos;", "'"},
                                         {"&#160;", " "},
                                         {"&amp;", "&"}}) {
        text = base::replace_all(text, entity, letter);
    }
    return without_spaces(text);
}

// The pieces of a page that must come through letter for letter: all of its code, and its headings.
Strings literal_pieces(const site::Page& page) {
    Strings pieces = {page.title};
    const auto keep = [&](const std::string& code) {
        return pieces.emplace_back(base::replace_all(code, "\\|", "|"));
    };
    const auto drop = [](const auto&...) { return std::string(); };
    for (const readers::Block& block :
         readers::parse_markdown(page.is_contracts() ? "" : page.text)) {
        const std::string text = base::join(block.lines, "\n");
        if (block.kind == Kind::code) pieces.push_back(text);
        if (block.kind == Kind::heading) pieces.push_back(readers::plain_text(text));
        if (block.kind == Kind::prose) readers::convert_inline(text, {drop, keep, drop});
    }
    return pieces;
}

class Site : public testing::Test {
protected:
    void SetUp() override {
        static const bool has_doxygen =
            base::run(base::Command({"doxygen", "--version"})).status == 0;
        if (!has_doxygen) GTEST_SKIP() << "Doxygen is not on the PATH, so the site is not tested.";
        static const base::Finished built = build_site(folder());
        ASSERT_EQ(built.status, 0) << built.output;
        ASSERT_EQ(built.output, "");
    }

    static fs::path folder() {
        static const base::Scratch scratch;
        return scratch / "a site";
    }

    static const std::vector<site::Page>& pages() {
        static const std::vector<site::Page> all = site::pages();
        return all;
    }

    static const std::string& html(const std::string& url) {
        static std::map<std::string, std::string> read;
        if (read.count(url) == 0) read[url] = base::read_file(folder() / "html" / url);
        return read[url];
    }
};

TEST_F(Site, BuildsWithoutAWarning) {
    EXPECT_EQ(base::read_file(folder() / "warnings.txt"), "");
}

TEST_F(Site, HasNoDeadLinkAnchorOrImage) {
    for (const site::Page& page : pages()) {
        for (const std::string attribute : {"href", "src"}) {
            for (const std::string& address : attribute_values(html(page.url()), attribute)) {
                if (attribute == "href" &&
                    (base::starts_with(address, "http") || address == "data:,"))
                    continue;
                const Strings parts = base::split(address, '#');
                const std::string file = parts[0].empty() ? page.url() : parts[0];
                if (!fs::is_regular_file(folder() / "html" / file)) {
                    ADD_FAILURE() << page.url() << " points at " << address << ", which is missing";
                } else if (parts.size() > 1 &&
                           !base::contains(html(file), " id=\"" + parts[1] + '"')) {
                    ADD_FAILURE() << page.url() << " points at " << address << ": no such anchor";
                }
            }
        }
    }
}

TEST_F(Site, KeepsEveryReleasedAddress) {
    const fs::path list = project::source_folder() / "tests/site/released_addresses.txt";
    for (const std::string& line : base::lines_of(base::read_file(list))) {
        const Strings words = base::split(line, ' ');
        for (std::size_t i = 0; i < words.size() && line[0] != '#'; ++i) {
            EXPECT_TRUE(
                base::contains(html(words[0]), i == 0 ? "</html>" : " id=\"" + words[i] + '"'))
                << words[0] << '#' << words[i];
        }
    }
}

TEST_F(Site, ShowsAllCodeAndHeadingsAsTheyWereWritten) {
    for (const site::Page& page : pages()) {
        const std::string shown = visible_text(html(page.url()));
        for (const std::string& piece : literal_pieces(page)) {
            EXPECT_TRUE(base::contains(shown, without_spaces(piece)))
                << page.url() << " has lost: " << piece;
        }
        EXPECT_FALSE(base::contains(shown, "\\htmlonly") &&
                     !base::contains(page.text, "\\htmlonly"))
            << page.url();
    }
}

TEST_F(Site, LeavesNoMarksOfEmphasisInALesson) {
    for (const site::Page& page : pages()) {
        if (page.source.filename() != "README.md" && page.id != "index") continue;
        const auto stars = [](const std::string& text) { return base::split(text, '*').size(); };
        EXPECT_EQ(stars(visible_text(html(page.url()))),
                  stars(base::join(literal_pieces(page), "")))
            << page.url();
    }
}

TEST_F(Site, ShowsEveryContract) {
    for (const project::Exercise& exercise : project::exercises()) {
        const std::string& page =
            html("group__" + site::find_lesson(exercise.folder).contracts_id() + ".html");
        const std::size_t start = page.find(" id=\"" + exercise.name + '"');
        ASSERT_NE(start, std::string::npos) << exercise.name;
        const std::string section = page.substr(start, page.find("<h2", start) - start);
        for (const std::string& part :
             Strings{' ' + exercise.name + '(', "Parameters", "Returns", "Cost"}) {
            EXPECT_TRUE(base::contains(section, part)) << exercise.name << " lacks " << part;
        }
    }
}

TEST_F(Site, HasTheSectionThatEachVerdictPointsTo) {
    const std::string& page = html("mistakes.html");
    for (const catalogue::Mistake& mistake : catalogue::mistakes()) {
        EXPECT_TRUE(base::contains(page, "<a id=\"" + mistake.id + '"')) << mistake.id;
        EXPECT_TRUE(base::contains(page, "href=\"#" + mistake.id + '"'))
            << mistake.id << " is not in the index";
    }
}

TEST_F(Site, RunsNoScriptOfDoxygens) {
    for (const site::Page& page : pages()) {
        EXPECT_FALSE(base::contains(html(page.url()), "text/javascript")) << page.url();
    }
}

TEST_F(Site, DescribesEveryImage) {
    for (const site::Page& page : pages()) {
        for (const std::string& piece : base::split(html(page.url()), '<')) {
            if (!base::starts_with(piece, "img")) continue;
            const Strings alts = attribute_values(piece.substr(0, piece.find('>')), "alt");
            EXPECT_TRUE(alts.size() == 1 && !alts[0].empty()) << page.url() << ": <" << piece;
        }
    }
}

TEST_F(Site, LinksEachExerciseContractAndWalkThroughToTheOthers) {
    for (const site::Lesson& lesson : site::lessons()) {
        const std::string contracts = "group__" + lesson.contracts_id() + ".html";
        for (const project::Exercise& exercise : lesson.exercises) {
            SCOPED_TRACE(exercise.name);
            const std::string contract = contracts + '#' + exercise.name;
            const std::string mistakes = "mistakes.html#in-" + exercise.name;
            const std::string walkthrough = "walkthrough_" + exercise.name + ".html";

            const Strings from_contract = related_links(html(contracts), exercise.name);
            ASSERT_EQ(from_contract.size(), 3U);
            const std::string& section = from_contract[0];
            const std::string own_page = exercise.page_id(exercise.lesson_file()) + ".html";
            EXPECT_TRUE(base::starts_with(section, own_page + '#') &&
                        base::ends_with(section, exercise.name))
                << section;
            EXPECT_EQ(from_contract, (Strings{section, mistakes, walkthrough}));
            EXPECT_EQ(related_links(html(walkthrough), "page"),
                      (Strings{section, contract, mistakes}));
            EXPECT_EQ(related_links(html(own_page), base::split(section, '#').back()),
                      (Strings{contract, mistakes, walkthrough}));
        }
    }
}

TEST_F(Site, DoesNotSendItsReaderToTheSite) {
    for (const site::Lesson& lesson : site::lessons()) {
        EXPECT_FALSE(base::contains(visible_text(html(lesson.id + ".html")), "./coursedocs"))
            << lesson.id;
    }
}

TEST_F(Site, ListsEveryPageOfDocsInTheSidebar) {
    const std::string& front = html("index.html");
    const std::string sidebar = front.substr(front.find("<nav id=\"sidebar\""));
    for (const auto& entry : fs::directory_iterator(project::source_folder() / "docs")) {
        if (entry.path().extension() != ".md") continue;
        EXPECT_TRUE(base::contains(sidebar, '"' + entry.path().stem().string() + ".html\""))
            << entry.path();
    }
}

TEST_F(Site, IsLeftAloneWhenNothingHasChanged) {
    const auto written = fs::last_write_time(folder() / "html/index.html");
    ASSERT_EQ(build_site(folder()).status, 0);
    EXPECT_TRUE(fs::last_write_time(folder() / "html/index.html") == written);
}

TEST_F(Site, SurvivesTwoBuildsAtOnce) {
    const base::Scratch shared;
    auto other = std::async(std::launch::async, build_site, shared.path());
    EXPECT_EQ(build_site(shared.path()).output, "");
    EXPECT_EQ(other.get().output, "");
    for (const site::Page& page : pages()) {
        EXPECT_TRUE(base::read_file(shared / "html" / page.url()) == html(page.url()))
            << page.url();
    }
}

}  // namespace
