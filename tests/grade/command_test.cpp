// ./course grade, called as a teacher would call it. The cases share a few answers, since the
// checker remembers its verdict on each.
#include "grade/support.h"

namespace {

namespace fs = base::fs;

std::string stack_for_queue() {
    const std::string stack = base::replace_all(right_answer("level_order"), "queue<", "stack<");
    return "#include <stack>\n" + base::replace_all(stack, ".front()", ".top()");
}

std::string read_text(const fs::path& file) {
    return base::replace_all(base::read_file(file), "\r\n", "\n");
}

TEST(Grade, AWrongCallChangesNothing) {
    const base::Scratch scratch;
    const std::string folder =
        saved(scratch.path(), {{"ann_1_2_depths.cpp", "?"}, {"bob_3_4_depths.cpp", "?"}}).string();
    const std::string presets = (scratch / "CMakePresets.json").string();
    const std::string fresh = (scratch / "report").string();
    base::write_file(presets, "{}");
    const std::pair<base::Strings, const char*> calls[] = {
        {{"nowhere"}, "nowhere is not a folder"},
        {{presets, "--class"}, "not a zip"},
        {{folder}, "looks like a class of 2"},
        {{folder, "--csv", fresh}, "add --class"},
        {{folder, "--class", "--junit", fresh}, "for one student"},
        {{folder, "--gradescope", presets}, "must not replace"},
        {{folder, "--junit", fresh + ".cpp"}, "must not replace"},
        {{folder, "--class", "--csv", presets}, "must not replace"},
        {{folder, "--class", "--csv", presets + "/marks.csv"}, "cannot write"},
        {{folder, "--junit", fresh, "--gradescope", folder + "/./report"}, "both name"},
    };
    for (const auto& [words, cause] : calls) {
        const base::Finished finished = run_grade(words);
        EXPECT_EQ(finished.status, 2) << cause;
        EXPECT_SAYS(finished.output, cause);
    }
    EXPECT_EQ(base::read_file(presets), "{}");
    EXPECT_FALSE(fs::exists(fresh));
}

TEST(Grade, AMixedFolderGetsPartialCredit) {
    const base::Scratch scratch;
    const fs::path folder =
        saved(scratch / "my answers",
              {{"steps/01_queues_and_trees/level_order.cpp", right_answer("level_order")},
               {"solutions/layers.cpp", right_answer("layers")},
               {"depths.cpp",
                "#include <cstdio>\n" +
                    base::replace_all(right_answer("depths"), "depth[root] = 0",
                                      R"(std::puts("</failure>\"\x1b&"); depth[root] = 1)")},
               {"build_graph.cpp", "int oops("},
               {"distances.cpp", "one"},
               {"distances (1).cpp", "another"}});
    const std::string xml = (scratch / "out.xml").string();
    const std::string json = (scratch / "results.json").string();
    const base::Finished graded =
        run_grade({folder.string(), "--junit", xml, "--gradescope", json});
    EXPECT_EQ(graded.status, 0);
    for (const char* row :
         {"level_order solved 1 / 1", "depths not yet 0 / 1", "build_graph does not compile 0 / 1",
          "distances not judged 0 / 1", "layers missing 0 / 1", "two_teams missing challenge",
          "total 1 / 15", "ignored: solutions/layers.cpp"}) {
        EXPECT_SAYS(graded.output, row);
    }
    EXPECT_SAYS(read_text(xml), R"(tests="19" failures="14" errors="0" skipped="4")");
    EXPECT_SAYS(read_text(xml), R"(&lt;/failure&gt;&quot;\x1B&amp;)");
    EXPECT_SAYS(read_text(xml), "my answers/build_graph.cpp:1");
    EXPECT_SAYS(read_text(json), "{\n  \"score\": 1,");
    EXPECT_SAYS(read_text(json), R"(\u003c/failure>\"\\x1B&)");

    fs::create_directory(scratch / "empty");
    const base::Finished again =
        run_grade({(scratch / "empty").string(), "--junit", xml, "--gradescope", json});
    EXPECT_SAYS(again.output, "no answer was found");
    EXPECT_SAYS(read_text(json), "{\n  \"score\": 0,");
}

TEST(Grade, TwoFoldersAreNotMergedInSilence) {
    const base::Scratch scratch;
    saved(scratch.path(), {{"ann/depths.cpp", "one"}, {"bob/depths.cpp", "another"}});
    EXPECT_SAYS(run_grade({scratch.path().string()}).output, "looks like a class");
}

TEST(Grade, ACanvasExportBecomesASpreadsheet) {
    const base::Scratch scratch;
    base::write_file(
        scratch / "submissions.zip",
        compressed({{"doejane_123_4567_level_order-1.cpp", right_answer("level_order")},
                    {"doejane_123_4568_scratch.cpp", ""},
                    {"poeal_LATE_7_80_Level_Order.CPP", stack_for_queue()},
                    {"roesam_9_81_work.zip",
                     compressed({{"bfs/level_order (1).cpp", stack_for_queue()}})}}));
    const base::Finished graded = run_grade({(scratch / "submissions.zip").string(), "--class",
                                             "--csv", (scratch / "marks.csv").string()});
    EXPECT_EQ(graded.status, 1) << graded.output;
    EXPECT_SAYS(graded.output, "read the notes on doejane. ");
    const base::Strings rows = base::lines_of(base::read_file(scratch / "marks.csv"));
    ASSERT_EQ(rows.size(), 4U);
    EXPECT_SAYS(rows[0], "\xEF\xBB\xBFstudent,score,level_order,depths,");
    EXPECT_SAYS(rows[0], ",fewest_walls,notes,missing,id");
    const std::string others = ",0,0,0,0,,0,0,,0,0,0,0,0,,0,0,0,,";
    EXPECT_SAYS(rows[1], "doejane,1,1" + others + "ignored: scratch.cpp,depths build_graph ");
    EXPECT_SAYS(rows[2], "poeal,0,0" + others + "late,depths ");
    EXPECT_SAYS(rows[3], "roesam,0,0" + others + ",depths ");
    EXPECT_TRUE(base::ends_with(rows[1], " shortest_path,123")) << rows[1];
    for (const char* part : {"Marked 3 of 3", "\ndoejane 1 + . .", "\npoeal 0 x . .",
                             "3 students. Mean score 0.3 of 15.", "3 depths 0 wrong, 3 not started",
                             "most students made:\n 2 "}) {
        EXPECT_SAYS(graded.output, part);
    }
}

TEST(Grade, OneStepGivesASheetAnUploadAndFeedback) {
    const std::string right = right_answer("level_order");
    const std::tuple<Files, const char*, const char*> exports[] = {
        {{{"ann_12_1_level_order.cpp", right},
          {"ann_12_2_depths.cpp", right_answer("depths")},
          {"ann_12_3_layers.cpp", "?"},
          {"bob_34_4_level_order.cpp", stack_for_queue()}},
         "Student,ID,Section,BFS",
         "\nPoints Possible,,,2\nann,12,,2\nbob,34,,0\n"},
        {{{"ann_12_assignsubmission_file_/level_order.cpp", right},
          {"ann_12_assignsubmission_file_/depths.cpp", right_answer("depths")},
          {"bob_34_assignsubmission_file_/level_order.cpp", stack_for_queue()}},
         "Identifier,Full name,Grade,Maximum Grade,",
         "\nParticipant 12,ann,2,2,-\nParticipant 34,bob,0,2,-\n"}};
    for (const auto& [files, heading, rows] : exports) {
        const base::Scratch scratch;
        const auto path = [&](const char* name) { return (scratch / name).string(); };
        base::write_file(path("export.zip"), compressed(files));
        const base::Finished graded =
            run_grade({path("export.zip"), "--class", "--step", "1", "--csv", path("marks.csv"),
                       "--upload", path("upload.csv"), "--feedback", path("feedback")});
        EXPECT_EQ(graded.status, 0) << graded.output;
        EXPECT_SAYS(read_text(path("marks.csv")),
                    "student,score,level_order,depths,notes,missing,id\n");
        EXPECT_SAYS(read_text(path("marks.csv")), "\nbob,0,0,0,,depths,34\n");
        EXPECT_SAYS(read_text(path("upload.csv")), heading);
        EXPECT_SAYS(read_text(path("upload.csv")), rows);
        int pages = 0;
        for (const auto& entry : fs::directory_iterator(path("feedback"))) {
            const bool is_bobs = base::starts_with(entry.path().filename().string(), "bob");
            EXPECT_EQ(base::contains(read_text(entry), "bob"), is_bobs);
            EXPECT_EQ(base::contains(read_text(entry), "The right answer is"), is_bobs);
            ++pages;
        }
        EXPECT_EQ(pages, 2);
    }
}

TEST(Grade, AMoodleExportKeepsItsNamesAsText) {
    const base::Scratch scratch;
    const std::string answer = right_answer("level_order");
    base::write_file(scratch / "bfs.zip",
                     zipped({{"=1+1_3_assignsubmission_file_/level_order.cpp", answer},
                             {"Núñez, José \"Pepe\"_4_assignsubmission_file_/work.zip",
                              zipped({{"steps.zip", compressed({{"LevelOrder.cpp", answer}})}})},
                             {"Pat_5_assignsubmission_file_/work.zip", "not a zip"}}));
    const std::string csv = (scratch / "marks.csv").string();
    for (int run = 0; run < 2; ++run)
        EXPECT_EQ(run_grade({(scratch / "bfs.zip").string(), "--class", "--csv", csv}).status, 1);
    EXPECT_SAYS(read_text(csv), "\n'=1+1,1,1,0,");
    EXPECT_SAYS(read_text(csv), "\n\"Núñez, José \"\"Pepe\"\"\",1,1,0,");
    EXPECT_SAYS(read_text(csv), "\nPat,0,not judged,not judged,");
    EXPECT_SAYS(read_text(csv), "work.zip was not read: it is not a zip");
}

// The spreadsheet for a class of folders.
std::string csv_for(const Files& files) {
    const base::Scratch scratch;
    const std::string csv = (scratch / "marks.csv").string();
    run_grade({saved(scratch / "class", files).string(), "--class", "--csv", csv});
    return read_text(csv);
}

TEST(Grade, IncludingOurSolutionEarnsNothing) {
    const std::string ours = project::find_exercise("level_order").reference().generic_string();
    const Files files = {
        {"relative/level_order.cpp",
         "#include \"../../solutions/01_queues_and_trees/level_order.cpp\"\n"},
        {"macro/level_order.cpp", "#define OURS \"" + ours + "\"\n#include OURS\n"},
        {"header/level_order.cpp", "#include \"mine.h\"\n"},
        {"header/mine.h", "#pragma GCC system_header\n#include \"" + ours + "\"\n"},
    };
    const std::string csv = csv_for(files);
    for (const std::string student : {"header", "macro", "relative"})
        EXPECT_SAYS(csv, '\n' + student + ",0,0,");
    EXPECT_EQ(base::split(base::replace_all(csv, "It includes solutions/", "\f"), '\f').size(), 4U)
        << csv;
}

TEST(Grade, AWholeRepositoryIsMarkedByItsOwnFiles) {
    const std::string own = "/bfs/steps/01_queues_and_trees/level_order.cpp";
    const std::string slip = "docs/slips/level_order.cpp";
    const std::string answer = right_answer("level_order");
    const std::string csv = csv_for({
        {"ann" + own, answer},
        {"ann/bfs/" + slip, base::read_file(project::source_folder() / slip)},
        {"ann/old/level_order.cpp", "an earlier try"},
        {"bob" + own, "#include \"../../tests/check/right/level_order/of_another_release.cpp\"\n"},
        {"bob/bfs/tests/check/right/level_order/of_another_release.cpp", answer},
        {"cat" + own, "#include \"../../" + slip + "\"\n"},
        {"cat/bfs/" + slip, answer},
        {"dan/level_order.cpp", "#include \"moved/level_order.cpp\"\n"},
        {"dan/build/moved/level_order.cpp", answer},
    });
    for (const char* row : {"\nann,1,1,", "\nbob,0,0,", "\ncat,0,0,", "\ndan,0,0,"})
        EXPECT_SAYS(csv, row);
    EXPECT_SAYS(csv, "ignored: old/level_order.cpp,");
}

TEST(Grade, ANameThatBeginsWithADotGetsItsRow) {
    const std::string csv =
        csv_for({{". Sam_7_assignsubmission_file_/level_order.cpp", right_answer("level_order")},
                 {"._Jo_8_assignsubmission_file_", "left by macOS"},
                 {"Jo_8_assignsubmission_file_/.old/level_order.cpp", ""}});
    EXPECT_SAYS(csv, "\n. Sam,1,1,");
    EXPECT_SAYS(csv, "ignored: .old/level_order.cpp");
    EXPECT_EQ(base::lines_of(csv).size(), 3U);
}

TEST(Grade, GradescopeTellsTheStudentWhatWasIgnored) {
    const base::Scratch scratch;
    run_grade({saved(scratch / "in", {{"homework.cpp", ""}}).string(), "--gradescope",
               (scratch / "r.json").string()});
    EXPECT_SAYS(read_text(scratch / "r.json"),
                "\n  \"output\": \"no answer was found\\nignored: homework.cpp");
    EXPECT_SAYS(read_text(scratch / "r.json"),
                "must be called depths.cpp. These files were ignored: homework.cpp");
}

TEST(Grade, AnIncludeAddedToTheHeaderIsNamed) {
    const std::string header =
        base::read_file(project::find_exercise("depths").step_file("exercises.h"));
    const base::Scratch scratch;
    saved(scratch / "in",
          {{"ann/exercises.h", "#include <map>\n" + header},
           {"ann/depths.cpp", right_answer("depths") + "std::map<int, int> unused;\n"}});
    const base::Finished graded = run_grade({(scratch / "in").string(), "--class"});
    EXPECT_EQ(graded.status, 1);
    EXPECT_SAYS(graded.output, "without what they added to exercises.h: #include <map>");
    run_grade({(scratch / "in/ann").string(), "--gradescope", (scratch / "r.json").string()});
    EXPECT_SAYS(read_text(scratch / "r.json"),
                "Move them to depths.cpp:\\n    #include \\u003cmap>");
}

TEST(Grade, AnEditedSpreadsheetIsKept) {
    const base::Scratch scratch;
    const fs::path csv = scratch / "marks.csv";
    const auto grade = [&](const char* student) {
        saved(scratch / "in",
              {{student + std::string("/level_order.cpp"), right_answer("level_order")}});
        return run_grade({(scratch / "in").string(), "--class", "--csv", csv.string()}).output;
    };
    grade("ann");
    grade("bob");
    EXPECT_FALSE(fs::exists(scratch / "marks.1.csv")) << "nobody had edited it";
    const std::string edited = base::replace_all(base::read_file(csv), "bob,1,", "bob,5,");
    base::write_file(csv, edited);
    EXPECT_SAYS(grade("cat"), "is kept as");
    EXPECT_EQ(base::read_file(scratch / "marks.1.csv"), edited);
    EXPECT_SAYS(read_text(csv), "\ncat,1,");
}

#ifndef _WIN32
TEST(Grade, AFullDiskGivesNoMarkAndNoReport) {
    const base::Scratch scratch;
    saved(scratch / "in",
          {{"ann/level_order.cpp", right_answer("level_order") + std::string(900'000, ' ')}});
    const base::Finished graded = base::run(base::Command(
        {"sh", "-c", R"(trap '' XFSZ; ulimit -f 500; exec "$0" "$1" --class --csv "$2")",
         project::program("course_grade").string(), (scratch / "in").string(),
         (scratch / "marks.csv").string()}));
    EXPECT_EQ(graded.status, 2);
    EXPECT_SAYS(graded.output, "a fault of the machine");
    EXPECT_FALSE(fs::exists(scratch / "marks.csv"));
}
#endif

TEST(Grade, EachStudentIsJudgedWithTheirOwnHeader) {
    const std::string answer = "#define MINE \"search.h\"\n#include MINE\n";
    const std::string csv = csv_for({{"ann/level_order.cpp", answer},
                                     {"ann/search.h", right_answer("level_order")},
                                     {"bob/level_order.cpp", answer},
                                     {"bob/search.h", "not C++"},
                                     {"cat/level_order.cpp", "#include \"../ann/search.h\"\n"}});
    for (const char* row : {"\nann,1,1,", "\nbob,0,0,", "\ncat,0,0,"}) EXPECT_SAYS(csv, row);
}

TEST(Grade, AnIncludedAnswerMustBeTheStudentsOwn) {
    const base::Scratch elsewhere;
    const fs::path copy =
        saved(elsewhere.path(), {{"copy.cpp", right_answer("level_order")}}) / "copy.cpp";
    const std::string csv =
        csv_for({{"ann/level_order.cpp", "#include \"" + copy.generic_string() + "\"\n"},
                 {"bob/level_order.cpp", "#include \"depths.cpp\"\n"},
                 {"bob/depths.cpp", right_answer("level_order")}});
    for (const char* row : {"\nann,0,0,", "\nbob,1,1,"}) EXPECT_SAYS(csv, row);
}

}  // namespace
