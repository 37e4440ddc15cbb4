// The course program, called as a learner or a teacher would call it.
#include <gtest/gtest.h>

#include <future>

#include "course/support.h"
#include "judge/skeleton.h"

namespace {

const std::string wrong_depths = edited("depths", "depth[root] = 0", "depth[root] = 1");

TEST(Commands, AWrongCallIsStatusTwoAndNamesTheCause) {
    const std::pair<base::Strings, const char*> calls[] = {
        {{"chek"}, "Did you mean check?"},
        {{"check", "shortest_pth"}, "Did you mean shortest_path?"},
        {{"check", "9"}, "there is no step"},
        {{"check", "--solution"}, "Did you mean --solutions?"},
        {{"check", "depths", "--file"}, "--file needs a value"},
        {{"check", "depths", "--file", "nowhere.cpp"}, "cannot read nowhere.cpp"},
        {{"check", "1", "--file", "x.cpp"}, "needs the name of the exercise"},
        {{"example", "7"}, "there is no step"},
        {{"hint", "\x1b[2J"}, "\\x1B[2J"},
        {{"reset"}, "which exercise?"},
        {{"reset", project::find_exercise("depths").reference().string()},
         "not the exercise's own file"},
    };
    for (const auto& [words, cause] : calls) {
        const base::Finished finished = Learner().runs(words);
        EXPECT_EQ(finished.status, 2) << words[0];
        EXPECT_SAYS(finished.output, cause);
    }
}

TEST(Commands, ExampleTwoPrintsTheFriendNetwork) {
    EXPECT_EQ(base::lines_of(Learner().runs({"example", "2"}).output),
              (base::Strings{"ana: 1", "ben: 1", "cy: 2", "dee: 3", "eli: -1"}));
}

TEST(Commands, TheReadmeShowsARealVerdictAndReplay) {
    const std::string slip = (project::source_folder() / "docs/slips/level_order.cpp").string();
    std::string real;
    for (const char* command : {"check", "trace"})
        real += Learner().runs({command, "level_order", "--file", slip}).output;
    int shown = 0;
    bool in_listing = false;
    for (const std::string& line :
         base::lines_of(base::read_file(project::source_folder() / "README.md"))) {
        if (base::starts_with(line, "```")) {
            in_listing = line == "```text";
        } else if (in_listing) {
            EXPECT_SAYS(real, line + '\n');
            ++shown;
        }
    }
    EXPECT_GT(shown, 10);
}

TEST(Commands, AByteOrderMarkAndWindowsLineEndsChangeNothing) {
    const Learner learner;
    const auto output_for = [&](const std::string& source, bool as_on_windows) {
        learner.save("level_order", as_on_windows
                                        ? "\xEF\xBB\xBF" + base::replace_all(source, "\n", "\r\n")
                                        : source);
        return learner.runs({"check", "level_order"}).output;
    };
    for (const std::string& source :
         {base::read_file(project::source_folder() / "docs/slips/level_order.cpp"),
          judge::skeleton(project::find_exercise("level_order"))}) {
        EXPECT_EQ(output_for(source, true), output_for(source, false));
    }
}

TEST(Commands, ProgressFollowsTheFiles) {
    const Learner learner;
    learner.save("level_order", reference_of("level_order"));
    learner.save("depths", wrong_depths);
    EXPECT_EQ(learner.runs({"check", "level_order"}).status, 0);
    EXPECT_EQ(learner.runs({"check", "1"}).status, 1);
    const std::string status = learner.runs({"status"}).output;
    EXPECT_SAYS(status, "step1.depths: not yet");
    EXPECT_SAYS(status, "1 of 15 solved");

    learner.save("depths", reference_of("depths"));
    EXPECT_EQ(learner.runs({"check", "step1"}).status, 0);
    learner.save("level_order", "not C++");
    EXPECT_SAYS(learner.runs({"status"}).output, "step1.level_order: does not compile");
    EXPECT_EQ(learner.runs({"check", "depths"}).status, 0);
}

TEST(Commands, AnUntouchedChallengeDoesNotCountAgainstAStep) {
    const Learner learner;
    for (const char* name : {"follow_parents", "shortest_route"})
        learner.save(name, reference_of(name));
    learner.save("count_routes", judge::skeleton(project::find_exercise("count_routes")));
    EXPECT_EQ(learner.runs({"check", "3"}).status, 0);
    EXPECT_EQ(learner.runs({"check", "count_routes"}).status, 1);
}

TEST(Commands, TwoAtOnceAgree) {
    const Learner one;
    const Learner two;
    one.save("depths", wrong_depths);
    two.save("depths", reference_of("depths"));
    auto first = std::async(std::launch::async, [&] {
        return one.runs({"check", "depths"}).status;
    });
    EXPECT_EQ(two.runs({"check", "depths"}).status, 0);
    EXPECT_EQ(first.get(), 1);
}

TEST(Commands, HintsComeInTurnFromTheLesson) {
    const Learner learner;
    for (const project::Exercise& exercise : project::exercises()) {
        learner.runs({"reset", exercise.name, "--yes"});
        for (const char* title : {"Hint 1", "Hint 2", "Hint 3", "Hint 1"}) {
            const std::string hint = learner.runs({"hint", exercise.name}).output;
            EXPECT_SAYS(hint, exercise.name + ". " + title);
            for (const char* litter : {"<!--", "```", "\n\n\n", " \n"})
                EXPECT_FALSE(base::contains(hint, litter)) << hint;
        }
    }
}

TEST(Commands, ResetAsksFirstAndKeepsEveryBackup) {
    const Learner learner;
    learner.save("depths", "first try");
    EXPECT_EQ(learner.runs({"reset", "depths"}).status, 2);
    EXPECT_EQ(learner.runs({"reset", "depths"}, "n\n").status, 0);
    EXPECT_EQ(base::read_file(learner.file("depths")), "first try");

    learner.runs({"reset", "depths"}, "y\n");
    learner.save("depths", "second try");
    learner.runs({"reset", "depths", "--yes"});
    EXPECT_EQ(base::read_file(learner.file("depths")),
              judge::skeleton(project::find_exercise("depths")));
    EXPECT_EQ(base::read_file(learner.folder() / ".backups/depths.1.cpp"), "first try");
    EXPECT_EQ(base::read_file(learner.folder() / ".backups/depths.2.cpp"), "second try");
}

TEST(Commands, ResetChangesNothingIfItCannotBackUp) {
    const Learner learner;
    learner.save("depths", "my work");
    base::write_file(learner.folder() / ".backups", "a file is in the way");
    EXPECT_EQ(learner.runs({"reset", "depths", "--yes"}).status, 2);
    EXPECT_EQ(base::read_file(learner.file("depths")), "my work");
}

}  // namespace
