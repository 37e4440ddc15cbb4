// Records the searches in styles.cpp.txt, whose probed copy the build has compiled.
#include <gtest/gtest.h>

#include <algorithm>

#include "base/files.h"
#include "base/os.h"
#include "project/project.h"
#include "tutor/scene.h"

namespace {

using base::Strings;
using namespace tutor;

const Code& code() {
    static const Code read =
        read_code(base::read_file(project::source_folder() / "tests/tutor/styles.cpp.txt"));
    return read;
}

Recording run(const std::string& style, int expected_status = 0) {
    Strings words = project::settings("emulator");
    words.insert(words.end(), {project::program("probed_styles").string(), style});
    base::Command command(words);
    command.seconds = 60;
    const auto start = [&] {
        const base::Finished finished = base::run(command);
        EXPECT_EQ(finished.status, expected_status) << finished.output;
    };
    return record(code(), RECORDING, start, {400, 8, 20, 100'000});
}

std::string source_of(const Step& step) {
    return code().text(code().statements[step.statement].own_tokens());
}

// Every change after the first call, which is main().
std::string story(const Recording& recording) {
    Strings phrases;
    for (const Step& step : recording.steps) {
        if (step.depth < 2) continue;
        for (const std::string& phrase : changes_in(code(), step)) phrases.push_back(phrase);
    }
    return base::join(phrases, "; ");
}

// "queues | items taken | each sheet's caption and last entries"
std::string scene_of(const std::string& style) {
    Recording recording = run(style);
    const Scene scene(code(), recording, std::nullopt);
    std::string text;
    for (const Queue& queue : scene.traffic.queues) text += queue.track->name + " ";
    text += "|";
    for (const auto& [step, item] : scene.traffic.takes)
        text += " " + scene.traffic.items[item].text;
    for (const Sheet& sheet : scene.sheets) {
        Strings entries(scene.boards[sheet.board].size(), "_");
        for (const auto& [step, writes] : sheet.writes) {
            for (const auto& [place, entry] : writes) entries[place] = entry.text;
        }
        text += " | " + sheet.caption + ": " + base::join(entries, ",");
    }
    return text;
}

TEST(Recorder, TellsWhatEachLineChanged) {
    const Recording recording = run("plain");
    EXPECT_TRUE(base::starts_with(story(recording),
                                  "dist = {-1, -1, -1, -1}; q = {}; dist[0] = 0; q gains 0; v = 0; "
                                  "q loses 0; next = 1; dist[1] = 1; q gains 1; next = 2"))
        << story(recording);
    const Strings lines = base::lines_of(code().source);
    std::string printed, skips;
    for (const Step& step : recording.steps) {
        printed += step.printed;
        if (!step.printed.empty()) {
            EXPECT_TRUE(base::contains(lines.at(step.line - 1), "printf"));
        }
        if (source_of(step) == "dist[next] != -1") skips += step.held.value_or(false) ? 'y' : 'n';
    }
    EXPECT_EQ(base::lines_of(printed), (Strings{"at 0", "at 1", "at 2", "at 3"}));
    EXPECT_EQ(skips, "nnynyy");
}

TEST(Recorder, ShowsUnusualValuesAndNeverReadsFreedOnes) {
    const std::string told = story(run("oddities"));
    for (const char* phrase :
         {"local = ('x', \"a\"b\")", "some = (1, true)", "bits = {true, false}",
          "words[0][0] = 'A'", "first = \"A word", "counts[1] = 7", "n = 3", "round = 2"}) {
        EXPECT_TRUE(base::contains(told, phrase)) << phrase << " is not in " << told;
    }
    EXPECT_TRUE(base::ends_with(told, "a = {1}; b = {2}")) << told;
}

TEST(Recorder, UsesTheNameThatAHelperHasForATable) {
    EXPECT_TRUE(base::contains(story(run("recursion")), "v = 1; marks[1] = true"));
}

TEST(Recorder, EndsAnEndlessLoopAndKeepsItsLastSteps) {
    const Recording recording = run("endless");
    EXPECT_TRUE(recording.reached_limit);
    EXPECT_LT(recording.steps.size(), 500U);
    EXPECT_TRUE(base::ends_with(story(recording), "turns = 99995; turns = 99996"))
        << story(recording);
}

TEST(Recorder, KeepsTheLastStepsBeforeALateCrash) {
    const Recording recording = run("late_crash", 1);
    EXPECT_FALSE(recording.reached_limit);
    EXPECT_EQ(source_of(recording.steps.back()), "_Exit(1);");
    EXPECT_TRUE(base::ends_with(story(recording), "i = 19999; i = 20000"));
}

TEST(Scenes, FollowEveryStyleOfQueue) {
    EXPECT_EQ(scene_of("plain"), "q | 0 1 2 3 | dist, on graph: 0,1,1,2");
    EXPECT_EQ(scene_of("head_index"), "order | 0 1 2 3 | dist, on graph: 0,1,1,2");
    EXPECT_EQ(scene_of("saved_size"), "order | 0 | parent: 0,0,0,-1");
    EXPECT_EQ(scene_of("arrays"), "ring | 0 1 2 3 | far, on graph (only a part is drawn): 0,1,1,2");
    EXPECT_EQ(scene_of("frontiers"), "now later | 0 1 2 3 | seen, on graph: true,true,true,true");
    EXPECT_EQ(scene_of("recursion"), "| (0) (1) (3) (2) | seen, on graph: true,true,true,true");
}

TEST(Scenes, FindTheCellWhereverItStandsInAnItem) {
    EXPECT_PRED2(base::ends_with, scene_of("cost_first"),
                 " | copy, on grid: '#','#','#','#','#','#'");
}

TEST(Scenes, ReadATableOfStatesAsLayersInAnyOrder) {
    const std::string scene = scene_of("layers");
    for (const char* sheet :
         {"tides.last where part 3 = 1, on grid: 1,0,1,0,1,0",
          "tides.first where part 1 = 1, on grid: 1,0,1,0,1,0", " = 1, on grid: in,_,in,_,in,_"})
        EXPECT_PRED2(base::contains, scene, sheet);
}

}  // namespace
