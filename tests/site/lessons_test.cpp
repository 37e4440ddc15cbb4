// The lessons say what the code does, and every exercise has what it is promised.
#include <gtest/gtest.h>

#include "base/os.h"
#include "project/project.h"
#include "read/markdown.h"
#include "site/pages.h"
#include "site/weave/trace.h"

namespace {

using base::Strings;
using Kind = readers::Block::Kind;

base::Finished run(const std::string& target, Strings arguments = {}) {
    arguments.insert(arguments.begin(), project::program(target).string());
    base::Command command(arguments);
    command.seconds = 120;
    return base::run(command);
}

// The block under a comment.
Strings block_after(const std::string& lesson, const std::string& comment) {
    const std::vector<readers::Block> blocks = readers::parse_markdown(lesson);
    for (std::size_t i = 0; i + 1 < blocks.size(); ++i) {
        if (blocks[i].kind == Kind::comment && blocks[i].lines[0] == comment)
            return blocks[i + 1].lines;
    }
    return {};
}

TEST(Lessons, HaveNotDriftedFromTheCode) {
    const base::Finished check = run("course_weave", {"--check"});
    EXPECT_EQ(check.status, 0) << check.output << "To bring them up to date: course_site --update";
}

TEST(Lessons, ShowAndReplayWhatTheirExamplesPrint) {
    for (const site::Lesson& lesson : site::lessons()) {
        SCOPED_TRACE(lesson.id);
        const std::string text = base::read_file(lesson.file("README.md"));
        const Strings printed = base::lines_of(run("example_" + lesson.name).output);
        EXPECT_FALSE(printed.empty());
        EXPECT_EQ(block_after(text, "output: example"), printed);
        EXPECT_EQ(base::lines_of(weave::trace_example(lesson).moments.back().printed), printed);
        EXPECT_TRUE(base::contains(text, "<!-- stepper: " + lesson.name + " -->\n!["));
    }
}

TEST(Lessons, StepThroughOnTheLineThatMakesEachChange) {
    using weave::Event;
    for (const site::Lesson& lesson : site::lessons()) {
        const weave::Trace trace = weave::trace_example(lesson);
        const std::map<Event, std::string> words = {
            {Event::push, "queue.push("},     {Event::pop, "queue.pop()"},
            {Event::mark, trace.table_name},  {Event::skip, "continue;"},
            {Event::measure, "queue.size()"}, {Event::print, "std::cout"},
            {Event::stop, "break;"},          {Event::end, "}"}};
        std::map<Event, int> counts;
        for (const weave::Moment& moment : trace.moments) {
            const std::string& line = trace.source.at(moment.line - 1);
            EXPECT_TRUE(base::contains(line, words.at(moment.event))) << lesson.id << ": " << line;
            ++counts[moment.event];
        }
        EXPECT_EQ(counts[Event::mark], trace.table_name.empty() ? 0 : counts[Event::push])
            << lesson.id;
    }
}

TEST(Lessons, GiveTheirCtestCommand) {
    for (const site::Lesson& lesson : site::lessons()) {
        EXPECT_TRUE(base::contains(base::read_file(lesson.file("README.md")),
                                   "ctest --test-dir build -L " + lesson.id))
            << lesson.id;
    }
}

TEST(Lessons, GiveEveryExerciseThreeHintsAndAWalkThrough) {
    for (const project::Exercise& exercise : project::exercises()) {
        SCOPED_TRACE(exercise.name);
        const std::string lesson = base::read_file(exercise.lesson_file());
        EXPECT_TRUE(base::contains(lesson, "walkthroughs/" + exercise.name + ".md)"));

        std::size_t at = lesson.find("<!-- hints: " + exercise.name + " -->\n");
        ASSERT_NE(at, std::string::npos);
        at = lesson.find('\n', at);
        for (const std::string title : {"1: a nudge", "2: the plan", "3: the key lines"}) {
            const std::string opening = "<details>\n<summary>Hint " + title + "</summary>\n";
            const std::size_t end = lesson.find("\n</details>\n", at);
            const std::string_view hint = base::trim(std::string_view(lesson).substr(at, end - at));
            ASSERT_TRUE(base::starts_with(hint, opening)) << hint;
            EXPECT_GT(hint.size(), opening.size() + 20) << "hint " << title << " is empty";
            at = lesson.find('\n', end + 1);
        }
    }
}

TEST(Lessons, HoldNoCodeOrOutputThatWasTypedIn) {
    for (const site::Page& page : site::pages()) {
        if (page.group != "The course" && page.id != "program" && page.under != "walkthroughs")
            continue;
        Kind before = Kind::prose;
        for (const readers::Block& block : readers::parse_markdown(page.text)) {
            if (block.kind == Kind::code && block.detail != "sh") {
                EXPECT_EQ(before, Kind::comment) << page.id << ":\n"
                                                 << base::join(block.lines, "\n");
            }
            before = block.kind;
        }
    }
}

}  // namespace
