// Records the searches in styles.cpp.txt, whose probed copy the build has compiled.
#include <gtest/gtest.h>

#include <algorithm>

#include "base/files.h"
#include "base/os.h"
#include "project/project.h"
#include "tutor/roles.h"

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

Board graph_board() {
    return {Layout::graph, {"0", "1", "2", "3"}, {{1, 2}, {0, 3}, {0}, {1}}, {0}, 0};
}

Board maze_board() {
    return grid_board({".", "S", ".", "#", ".", "E"}, 3);
}

// "queues | places taken | each table's last entries"
std::string roles_in(const std::string& style, const Board& board) {
    const Roles roles = find_roles(code(), run(style), board);
    std::string text;
    for (const Queue& queue : roles.queues) text += queue.name + " ";
    text += "|";
    std::string last;
    for (const auto& [step, mark] : roles.taken) {
        const std::string spot = " " + std::to_string(mark.spot.place) +
                                 (mark.spot.layer.empty() ? "" : "/" + mark.spot.layer);
        if (spot != last) text += last = spot;
    }
    for (const Table& table : roles.tables) {
        std::map<std::string, Strings> layers;
        for (const auto& [step, marks] : table.writes) {
            for (const Item& mark : marks) {
                layers[mark.spot.layer].resize(board.size(), "_");
                layers[mark.spot.layer][mark.spot.place] = mark.text;
            }
        }
        text += " | " + table.name;
        for (const auto& [layer, entries] : layers) text += " " + base::join(entries, ",");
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

TEST(Roles, AreFoundInEveryStyleOfQueue) {
    EXPECT_EQ(roles_in("plain", graph_board()), "q | 0 1 2 3 | dist 0,1,1,2");
    EXPECT_EQ(roles_in("head_index", graph_board()), "order | 0 1 2 3 | dist 0,1,1,2");
    EXPECT_EQ(roles_in("saved_size", graph_board()), "order | 0 | parent 0,0,0,-1");
    EXPECT_EQ(roles_in("arrays", graph_board()), "ring | 0 1 2 3 | far 0,1,1,2");
    EXPECT_EQ(roles_in("frontiers", graph_board()),
              "now later | 0 1 2 3 | seen true,true,true,true");
    EXPECT_EQ(roles_in("recursion", graph_board()), "| 0 1 3 2 | seen true,true,true,true");
}

TEST(Roles, FindTheCellWhereverItStandsInAnItem) {
    EXPECT_EQ(roles_in("cost_first", maze_board()),
              "heap | 1 0 2 4 1 5 2 4 | copy '#','#','#','#','#','#'");
}

TEST(Roles, ReadATableOfStatesAsLayersInAnyOrder) {
    EXPECT_EQ(roles_in("layers", maze_board()),
              "tides.todo | 1/0 2/1 4/1 0/1 5/0 1/0"
              " | tides.last 0,1,0,0,0,1 1,0,1,0,1,0 | tides.first 0,1,0,0,0,1 1,0,1,0,1,0"
              " | tides.seen _,in,_,_,_,in in,_,in,_,in,_");
}

}  // namespace
