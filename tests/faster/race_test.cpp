// The race as a learner runs it, and its chart. No test here depends on how long anything took.
#include <gtest/gtest.h>

#include <string>

#include "base/files.h"
#include "base/os.h"
#include "project/project.h"
#include "race/chart.h"
#include "race/ladder.h"

namespace {

using base::contains;

class Race : public testing::Test {
protected:
    // The learner's answer is the reference, with `first` as its first statement.
    void answer(const std::string& first) {
        const std::string reference =
            base::read_file(project::find_exercise("shortest_path").reference());
        std::string source = reference;
        source.insert(source.find('{', source.find(" shortest_path(")) + 1, first);
        base::write_file(folder_ / "shortest_path.cpp", "#include <cstdlib>\n" + source);
    }

    std::string file(const std::string& text) {
        base::write_file(folder_ / "maze.txt", text);
        return (folder_ / "maze.txt").string();
    }

    base::Finished race(base::Strings words) {
        words.insert(words.begin(), project::program("course_race").string());
        base::Command command(words);
        command.environment = {"COURSE_ANSWERS=" + folder_.path().string()};
        command.seconds = 600;
        return base::run(command);
    }

private:
    base::Scratch folder_;
};

void expect_shows(const base::Finished& run, int status, const base::Strings& parts) {
    EXPECT_EQ(run.status, status) << run.output;
    const std::string text = base::join(base::lines_of(run.output), " ");
    for (const std::string& part : parts) {
        EXPECT_TRUE(contains(text, part)) << "no \"" << part << "\" in\n" << run.output;
    }
}

TEST_F(Race, RunsTheLadderWithoutAnUnsolvedAnswer) {
    const base::Finished run = race({});
    expect_shows(run, 0, {"not solved yet"});
    for (const race::Rung& rung : race::ladder()) expect_shows(run, 0, {"  " + rung.name});
    for (const race::Track& track : race::tracks(64)) expect_shows(run, 0, {track.name});
    EXPECT_FALSE(contains(run.output, "yours"));
}

TEST_F(Race, LeavesOutAnAnswerThatDoesNotCompile) {
    answer("oops");
    expect_shows(race({file("S.\n.E\n")}), 0, {"not solved yet", "  reference"});
}

// One answer serves for all three, since each new one has to be compiled and checked.
TEST_F(Race, TimesASolvedAnswerUnlessItGoesWrongOnThisMaze) {
    answer(
        "if (grid[0] == \"S.#.##.###.####.#####.E\") return 5;"
        "if (grid[0] == \"E.#.##.###.####.#####.S\") std::abort();");
    expect_shows(race({file("S#E\n...\n")}), 0, {"2 x 3, 4 moves", "  yours"});

    const std::string floor = '\n' + std::string(23, '.') + '\n';
    const base::Finished wrong = race({file("S.#.##.###.####.#####.E" + floor)});
    expect_shows(wrong, 0, {"It returned 5, not 24.", "  reference"});
    const base::Finished crash = race({file("E.#.##.###.####.#####.S" + floor)});
    expect_shows(crash, 0, {"is left out", "  reference"});
    EXPECT_FALSE(contains(wrong.output + crash.output, "yours"));
}

TEST_F(Race, TakesItsEndsFromTheCommandLine) {
    const std::string maze = file("S.#.\n.E#.\n");
    expect_shows(race({maze, "--from", "0,1", "--to", "1,0"}), 0, {"2 moves"});
    expect_shows(race({maze, "--to", "0,3"}), 0, {"no route"});
}

TEST_F(Race, RefusesAWrongCall) {
    const std::string maze = file("S.\n.E\n");
    expect_shows(race({maze + ".missing"}), 2, {"maze.txt.missing"});
    EXPECT_FALSE(contains(race({maze + ".missing"}).output, ".missing: cannot read"));
    expect_shows(race({maze, "--to", "0,0"}), 2, {"two different ends"});
    expect_shows(race({maze, "--to", "top"}), 2, {"ROW,COLUMN"});
    expect_shows(race({"--from", "0,0"}), 2, {"need a maze file"});
}

TEST(Chart, DrawsEachTimeToScale) {
    const std::string text =
        race::chart({{"slow", 4e-3}, {"even", 1e-3}, {"quick", 2e-6}}, 1e-3, 39);
    EXPECT_EQ(text,
              "  slow     4.00 ms    0.25x ██████████\n"
              "  even     1.00 ms     1.0x ██▌\n"
              "  quick     2.0 us   500.0x ▏\n");
}

}  // namespace
