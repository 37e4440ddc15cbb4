// ./course maze, network and ladder, through the program. The learner's files are in a scratch
// folder, so nothing here depends on what is in steps/.
#include <gtest/gtest.h>

#include "base/os.h"
#include "project/project.h"

namespace {

namespace fs = std::filesystem;
using base::contains;
using base::Strings;

class Explore : public testing::Test {
protected:
    std::string file(const std::string& name, const std::string& text) const {
        base::write_file(scratch_ / name, text);
        return (scratch_ / name).string();
    }

    std::string run(Strings words, int status = 0, const std::string& input_file = "") const {
        words.insert(words.begin(), project::program("course_explore").string());
        base::Command command(words);
        command.environment = {"COURSE_ANSWERS=" + scratch_.path().string()};
        command.input_file = input_file;
        command.seconds = 600;
        const base::Finished finished = base::run(command);
        EXPECT_EQ(finished.status, status) << finished.output;
        return base::replace_all(finished.output, "\r\n", "\n");
    }

    // Makes the reference the learner's answer, with `first` as its first statement.
    void solve(const std::string& name, const std::string& first) const {
        std::string source = base::read_file(project::find_exercise(name).reference());
        source.insert(source.find('{', source.find(' ' + name + '(')) + 1, first);
        file(name + ".cpp", "#include <cstdlib>\n" + source);
    }

    base::Scratch scratch_;
};

TEST_F(Explore, SamplesRunOnTheReferenceUntilAnExerciseIsSolved) {
    const std::string maze = run({"maze"});
    EXPECT_PRED2(contains, maze, "code: the reference shortest_path");
    EXPECT_PRED2(contains, maze, "\nmoves: 46\n");
    EXPECT_PRED2(contains, maze, "# * * * * * . . . . #");
    EXPECT_PRED2(contains, run({"network"}), "\nhops: 5\nroute: Gull Rock -> ");
    EXPECT_PRED2(contains, run({"ladder"}), "\nhops: 4\nroute: cold -> ");
}

TEST_F(Explore, NoRouteAndNoMovesAreAnswers) {
    const std::string maze = file("maze", "S.#E");
    EXPECT_PRED2(contains, run({"maze", "-"}, 0, maze), "\nmoves: -1\n");
    EXPECT_PRED2(contains, run({"maze", maze, "--to", "0,0"}), "\nmoves: 0\n");
    const std::string links = file("links", "a b\nc d");
    EXPECT_PRED2(contains, run({"network", links, " a ", "d"}), "\nhops: -1\n");
    EXPECT_PRED2(contains, run({"network", links, "a", "a"}), "\nhops: 0\n");
}

TEST_F(Explore, AMicromouseStopsAtTheNearestGoal) {
    const std::string maze =
        file("maze", "o---o---o\n| S | G |\no   o   o\n|     G |\no---o---o\n");
    EXPECT_PRED2(contains, run({"maze", maze}), "\nmoves: 2\n");
}

TEST_F(Explore, ShortRowsAreRefusedOnlyIfTheyMatter) {
    EXPECT_PRED2(contains, run({"maze", file("maze", "#S E\n#\n####")}), "\nmoves: 2\n");
    EXPECT_PRED2(contains, run({"maze", file("maze", "###S\n#\n###E")}, 2),
                 "line 2: this row is shorter");
}

TEST_F(Explore, ALineOfSpacesIsRefusedOnlyIfItMatters) {
    EXPECT_PRED2(contains, run({"maze", file("maze", "   \nS E\n   ")}), "\nmoves: 2\n");
    EXPECT_PRED2(contains, run({"maze", file("maze", "   \nS#E")}, 2),
                 "line 1: the answer depends");
    EXPECT_PRED2(contains, run({"maze", file("maze", "S#E\n   ")}, 2),
                 "line 2: the answer depends");
}

TEST_F(Explore, FilesAsPeopleWriteThem) {
    const std::pair<Strings, const char*> cases[] = {
        {{"network", "friends_survey.csv", "Ann", "Eve"}, "\nhops: 2\n"},
        {{"network", "friends_rows.csv", "Ann", "Fay"}, "\nhops: 2\n"},
        {{"network", "friends_quoted.csv", "Ann", "Bob"}, "\nhops: 1\n"},
        {{"network", "neighbour_rows.txt", "2", "3"}, "\nhops: 1\n"},
        {{"network", "contest_nm.txt", "5", "4"}, "\nhops: 4\n"},
        {{"network", "contest_iso.txt", "1", "7"}, "\nhops: -1\n"},
        {{"network", "contest_iso.txt", "1", "7", "--header"}, "\nhops: -1\n"},
        {{"network", "case.csv", "Ann", "Dan"}, "\nhops: -1\n"},
        {{"network", "case.csv", "Ann", "Dan"}, "\"Bob\" and \"bob\" are two vertices"},
        {{"network", "apostrophes.csv", "'Til Dawn", "Home"}, "\nhops: 2\n"},
        {{"maze", "finish_F.txt"}, "\nmoves: 4\n"},
        {{"network", "arrows.txt", "a", "d"}, "\nhops: 3\n"},
        {{"network", "arrows.txt", "a", "d", "--two-way"}, "\nhops: 1\n"},
        {{"network", "gephi.csv", "a", "c"}, "\nhops: 2\n"},
        {{"network", "arrow_commas.txt", "0", "4"}, "\nhops: 3\n"},
        {{"network", "hyphen_links.txt", "in", "out"}, "\nhops: 3\n"},
        {{"network", "id_name_degree.txt", "0", "2"}, "\nhops: -1\n"},
        {{"ladder", "words_with_heading.csv", "cold", "warm"}, "heading"},
        {{"maze", "star_walls.txt", "--wall", "*"}, "\nmoves: 3\n"},
    };
    for (auto [words, expected] : cases) {
        words[1] = (project::source_folder() / "tests/read/inputs" / words[1]).string();
        EXPECT_PRED2(contains, run(words), expected);
    }
}

TEST_F(Explore, FilesThatNeedAQuestion) {
    const std::pair<Strings, const char*> cases[] = {
        {{"network", "survey_x.csv", "Ann", "Fay"}, "hops: 5"},
        {{"maze", "star_walls.txt"}, "--wall"},
        {{"maze", "size_entry_table.txt", "--from", "0,1", "--to", "2,1"}, "line 2"},
    };
    for (auto [words, expected] : cases) {
        words[1] = (project::source_folder() / "tests/read/inputs" / words[1]).string();
        EXPECT_PRED2(contains, run(words, 2), expected);
    }
}

TEST_F(Explore, TwoReadingsAreRefusedOnlyIfTheirAnswersDiffer) {
    const std::string links = file("links", "1 2 4\n2 3 5\n3 4 1\n4 5 2");
    EXPECT_PRED2(contains, run({"network", links, "1", "2"}), "\nhops: 1\n");
    const std::string both = run({"network", links, "1", "5"}, 2);
    EXPECT_PRED2(contains, both, "hops: 4\n    for this, give --columns 1,2\n");
    EXPECT_PRED2(contains, both, "hops: 2\n    for this, give --rows\n");
    EXPECT_PRED2(contains, run({"network", links, "1", "5", "--columns", "1,2"}), "\nhops: 4\n");
    EXPECT_PRED2(contains, run({"network", links, "1", "5", "--rows"}), "\nhops: 2\n");
    EXPECT_PRED2(contains, run({"network", file("links", "a pp b\nc pp d"), "a", "b"}),
                 "\nhops: 1\n");
}

TEST_F(Explore, WrongCallsNameTheirCause) {
    const std::string links = file("links", "Ann,Bob");
    EXPECT_PRED2(contains, run({"maze", links + ".none"}, 2), "cannot read " + links + ".none");
    EXPECT_PRED2(contains, run({"maze", "--from", "1"}, 2), "--from needs ROW,COLUMN");
    EXPECT_PRED2(contains, run({"network", links, "Ann"}, 2), "expected FILE FROM TO");
    EXPECT_PRED2(contains, run({"network", links, "Ann", "bob"}, 2), "Did you mean \"Bob\"?");
    EXPECT_PRED2(contains, run({"network", "--header", "--no-header"}, 2), "not both");
    EXPECT_PRED2(contains, run({"network", "--columns", "0,1"}, 2), "counted from 1");
    EXPECT_PRED2(contains, run({"network", "--columns", "1,9"}, 2), "has only 3 columns");
    EXPECT_PRED2(contains, run({"ladder", links, "ann", "anna"}, 2), "one length");
    EXPECT_PRED2(contains, run({"ladder", links, "ann", "and"}, 2),
                 "\"and\" is not one of its 2 words");
}

TEST_F(Explore, NamesStayText) {
    const std::string picture = (scratch_ / "out.svg").string();
    const std::string links = file("links", "a,<script>\x1B[2J\n<script>\x1B[2J,b");
    EXPECT_PRED2(contains, run({"network", links, "a", "b", "--picture", picture}),
                 "a -> <script>\\x1B[2J -> b");
    EXPECT_PRED2(contains, base::read_file(picture), ">&lt;script&gt;\\x1B[2J<");
}

TEST_F(Explore, APictureReplacesOnlyAPicture) {
    const std::string maze = file("maze.svg", "S.E");
    EXPECT_PRED2(contains, run({"maze", maze, "--picture", maze}, 2), "that is the input file");
    EXPECT_PRED2(contains, run({"maze", "--picture", maze}, 2), "is not an SVG picture");
    EXPECT_PRED2(contains, run({"maze", "--picture", maze + ".cpp"}, 2), "must end in .svg");
    EXPECT_EQ(base::read_file(maze), "S.E");
    const std::string old = file("old.svg", "<svg/>");
    run({"maze", maze, "--picture", old});
    EXPECT_PRED2(contains, base::read_file(old), "d=\"m0 0h1h1\"");
}

TEST_F(Explore, TheLongestRouteOnAMillionCellsMakesAPictureUnder5MB) {
    Strings rows(1024, std::string(1024, '.'));
    for (int row = 1; row < 1024; row += 2)
        rows[row].replace(row % 4 == 1 ? 0 : 1, 1023, 1023, '#');
    const std::string picture = (scratch_ / "out.svg").string();
    EXPECT_PRED2(contains,
                 run({"maze", file("maze", base::join(rows, "\n")), "--from=0,0", "--to=1023,0",
                      "--picture", picture}),
                 "\nmoves: 524799\n");
    EXPECT_LT(fs::file_size(picture), 5'000'000U);
}

// Each of these answers passes its check, and goes wrong only on input that the checker never
// tries: a row of 250,001 cells or more, 200,001 vertices, or words of nine letters or more.

TEST_F(Explore, TheLearnersMazeNumberIsShownAndChecked) {
    solve("shortest_path", R"(
        if (grid[0].size() == 250001) return 7;
        if (grid[0].size() == 250002) std::abort();
        for (volatile unsigned spin = 0; grid[0].size() == 250003;) spin = spin + 1;)");
    const auto corridor = [&](int cells) {
        return run({"maze", file("maze", "SE" + std::string(cells - 2, '.'))});
    };
    EXPECT_PRED2(contains, corridor(5), "code: your shortest_path");
    EXPECT_FALSE(contains(corridor(5), "warning"));
    EXPECT_PRED2(
        contains, corridor(250001),
        "moves: 7\nwarning: your shortest_path differs from the reference, which gives 1\n");
    for (const int cells : {250002, 250003}) {
        const std::string output = corridor(cells);
        EXPECT_PRED2(contains, output, "your shortest_path gave no answer");
        EXPECT_PRED2(contains, output, "in place of yours\nmoves: 1\n");
    }
}

TEST_F(Explore, TheLearnersRouteIsValidatedNotCompared) {
    solve("shortest_route", R"(
        if (graph.size() == 200001 && target == 3) return {0, 2, 3};
        if (graph.size() == 200001 && target == 1) return {0, 2, 3, 1};
        if (graph.size() == 200001 && target == 2) return {0, -5, 2};)");
    const std::string square = file(
        "links",
        "%%MatrixMarket matrix coordinate pattern general\n200001 200001 4\n1 2\n1 3\n2 4\n3 4");
    EXPECT_PRED2(base::ends_with, run({"network", square, "1", "4"}),
                 "hops: 2\nroute: 1 -> 3 -> 4\n");
    EXPECT_PRED2(contains, run({"network", square, "1", "2"}),
                 "which gives 1: its route is not a shortest one");
    EXPECT_PRED2(contains, run({"network", square, "1", "3"}),
                 "no link from 1 to (-5 is not a vertex)");
}

TEST_F(Explore, TheLearnersLadderIsValidated) {
    solve("word_ladder", "if (from.size() == 9) return {from, to};");
    EXPECT_PRED2(contains, run({"ladder"}), "code: your word_ladder");
    const std::string words = file("words", "battering\nbettering\nlettering");
    EXPECT_PRED2(contains, run({"ladder", words, "battering", "lettering"}),
                 "does not change exactly one letter");
}

TEST_F(Explore, AWrongAnswerDoesNotRun) {
    solve("shortest_path", "return 1;");
    EXPECT_PRED2(contains, run({"maze"}), "code: the reference shortest_path");
}

// With no exercise solved, each number printed is a reference answer's own.
class PublicData : public Explore {
protected:
    void SetUp() override {
        if (std::string(SHARED_FOLDER).empty())
            GTEST_SKIP() << "Skipped the public data: BFS_SHARED is not set.";
    }

    static std::string data(const std::string& name) { return SHARED_FOLDER "/data/" + name; }

    static std::vector<Strings> queries(const std::string& table) {
        std::vector<Strings> rows;
        for (const std::string& line : base::lines_of(base::read_file(data(table))))
            rows.push_back(base::split(line, '\t'));
        EXPECT_GT(rows.size(), 1U);
        return {rows.begin() + 1, rows.end()};
    }
};

TEST_F(PublicData, EveryGridQuery) {
    for (const Strings& query : queries("grids.tsv")) {
        Strings words = {"maze", data(query[0])};
        if (query[1] != "-")
            words.insert(words.end(),
                         {"--from", query[1] + ',' + query[2], "--to", query[3] + ',' + query[4]});
        const std::string output = run(words);
        EXPECT_PRED2(contains, output, "code: the reference shortest_path");
        EXPECT_PRED2(contains, output, "\nmoves: " + query[5] + '\n');
    }
    EXPECT_PRED2(contains, run({"maze", data("micromouse/apec2019.txt")}), "\nmoves: 105\n");
    EXPECT_PRED2(contains, run({"maze", data("cs106b/malformed.maze")}, 2),
                 "line 3: unknown character");
}

TEST_F(PublicData, EveryNetworkQuery) {
    for (const Strings& query : queries("networks.tsv")) {
        const std::string command = base::starts_with(query[0], "words/") ? "ladder" : "network";
        EXPECT_PRED2(contains, run({command, data(query[0]), query[1], query[2]}),
                     "\nhops: " + query[3] + '\n');
    }
    EXPECT_PRED2(contains, run({"network", data("networks/facebook_combined.txt"), "0", "0"}),
                 "4,039 vertices, 88,234 two-way links");
}

}  // namespace
