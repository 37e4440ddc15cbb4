// From an export to each student's answers. Nothing here is compiled or judged.
#include <random>

#include "base/error.h"
#include "grade/names.h"
#include "grade/roster.h"
#include "grade/submission.h"
#include "grade/support.h"
#include "judge/skeleton.h"

namespace {

namespace fs = base::fs;
using base::Strings;

grade::Entries entries_at(const Strings& paths) {
    grade::Entries entries;
    for (const std::string& path : paths) entries.push_back({path, false, 0, {}, ""});
    return entries;
}

// "name: file file" for each student.
Strings roster_of(const Strings& paths) {
    Strings rows;
    for (const grade::Student& student : grade::read_roster(entries_at(paths)).students) {
        rows.push_back(student.name + (student.late ? ", late:" : ":"));
        for (const grade::Entry& file : student.files) rows.back() += ' ' + file.path;
    }
    return rows;
}

class Collected {
public:
    explicit Collected(const Files& files)
        : submission_(grade::collect(
              grade::list_folder(saved(scratch_ / "in", files)),
              {&project::find_exercise("depths"), &project::find_exercise("layers")}, folder())) {}

    fs::path folder() const { return scratch_ / "out/a/b"; }
    std::string notes() const { return base::join(submission_.notes, "; "); }
    const grade::HandedIn& depths() const { return submission_.answers.at(0); }
    Strings written() const {
        Strings paths;
        for (const grade::Entry& entry : grade::list_folder(scratch_ / "out")) {
            if (!entry.name().empty()) paths.push_back(entry.path);
        }
        return paths;
    }

private:
    base::Scratch scratch_;
    grade::Submission submission_;
};

TEST(Names, UntidyOnesAreTheirExercise) {
    for (const char* name :
         {"Level_Order.cpp", "level_order.CPP", "level_order (1).cpp", "level_order(12).cpp",
          "level_order-2.cpp", "level_order-1 (2).cpp", "LevelOrder.cc", "level-order.cpp",
          "level_order copy 2.cpp", "level_order - Copy.cpp", "level_order.cpp.txt",
          "level_order-0b1c2d3e-4f50-4617-8293-a4b5c6d7e8f9.cpp"}) {
        EXPECT_EQ(grade::exercise_named(name), &project::find_exercise("level_order")) << name;
    }
    for (const char* name : {"level_order_test.cpp", "level_order.h", "level_order2.cpp",
                             "old_level_order.cpp", "level_order", ".cpp", ").cpp", "-1.cpp"}) {
        EXPECT_EQ(grade::exercise_named(name), nullptr) << name;
    }
}

TEST(Roster, ReadsCanvasNames) {
    EXPECT_EQ(
        roster_of({"doejane_123_4567_depths-1.cpp", "doejane_123_4568_level_order.cpp",
                   "doejane_77_1_a_1_2_b.zip", "lateral_LATE_5_6_depths.cpp", "roe_9_text.html",
                   "LATE_anon_x7Kq2_88_depths.cpp"}),
        (Strings{"anon_x7Kq2, late: depths.cpp", "doejane (123): depths-1.cpp level_order.cpp",
                 "doejane (77): a_1_2_b.zip", "lateral, late: depths.cpp", "roe: text.html"}));
}

TEST(Roster, ReadsMoodleNamesWithAndWithoutFolders) {
    EXPECT_EQ(roster_of({"Jane Doe_12_assignsubmission_file_/src/depths.cpp",
                         "Jane Doe_12_assignsubmission_onlinetext_/onlinetext.html",
                         "Li Wei_13_assignsubmission_file/depths.cpp",
                         "Zoë Roe_14_assignsubmission_file_level_order.cpp"}),
              (Strings{"Jane Doe: src/depths.cpp onlinetext.html", "Li Wei: depths.cpp",
                       "Zoë Roe: level_order.cpp"}));
}

TEST(Roster, ReadsAFolderOrZipForEachStudent) {
    EXPECT_EQ(roster_of({"all/cs_101_1_ann/depths.cpp", "all/bob.zip", "all/idle/",
                         "__MACOSX/all/._x", "all/list.txt"}),
              (Strings{"bob: bob.zip", "cs_101_1_ann: depths.cpp", "idle: "}));
    EXPECT_EQ(roster_of({"hw_1_21_ann.zip", "hw_1_22_bob.zip"}).size(), 2U);
    EXPECT_EQ(roster_of({"ann/steps/01_queues_and_trees/depths.cpp", "ann/solutions/depths.cpp"}),
              Strings{"ann: steps/01_queues_and_trees/depths.cpp solutions/depths.cpp"});
    EXPECT_EQ(grade::read_roster(entries_at({"ann/depths.cpp", "bob.cpp"})).strays,
              Strings{"bob.cpp"});
}

TEST(Roster, OneStudentIsNoClass) {
    EXPECT_THROW(roster_of({"depths.cpp"}), base::UserError);
    EXPECT_THROW(roster_of({"steps/x/depths.cpp", "solutions/x/depths.cpp"}), base::UserError);
    EXPECT_THROW(roster_of({}), base::UserError);
    const Strings steps = {"01_queues_and_trees/depths.cpp", "02_friend_network/distances.cpp"};
    EXPECT_EQ(grade::count_people(entries_at(steps)).folders, 0U);
    EXPECT_EQ(grade::count_people(entries_at({"ann/depths.cpp", "bob/layers.cpp"})).folders, 2U);
}

TEST(Submission, CopiesAndSkeletonsAreNotRivals) {
    const Collected collected({{"a/depths.cpp", judge::skeleton(project::find_exercise("depths"))},
                               {"b/Depths.cpp", "mine\n"},
                               {"depths (1).cpp", "mine\r\n"}});
    EXPECT_EQ(collected.depths().path, "b/Depths.cpp");
    EXPECT_EQ(collected.notes(), "");
}

TEST(Submission, RivalsAreListedAndNotJudged) {
    const Collected collected({{"depths.cpp", "one"}, {"depths-2.cpp", "another"}});
    EXPECT_EQ(collected.depths().path, "");
    EXPECT_SAYS(collected.depths().doubt, "depths-2.cpp, depths.cpp");
}

TEST(Submission, WhatIsIgnoredIsNamed) {
    const Collected collected({{"homework.cpp", ""},
                               {"depths_test.cpp", ""},
                               {"solutions/depths.cpp", ""},
                               {"tools/main.cpp", ""}});
    EXPECT_EQ(collected.notes(),
              "no answer was found; ignored: homework.cpp, solutions/depths.cpp");
}

TEST(Submission, HeadersComeAlongUnderTheNamesThatIncludeThem) {
    const Collected collected({{"depths.cpp", "#define MINE \"grid.h\"\n#include MINE"},
                               {"Grid-1.h", "#include \"lib/steps.inc\""},
                               {"lib/steps.inc", "#include \"../solutions/layers.cpp\""},
                               {"solutions/layers.cpp", ""},
                               {"unused.h", ""}});
    EXPECT_EQ(collected.written(), (Strings{"a/b/depths.cpp", "a/b/grid.h", "a/b/lib/steps.inc"}));
    EXPECT_SAYS(collected.notes(), "ignored: unused.h");
}

TEST(Submission, AFoldersNamesAreUtf8) {
    const base::Scratch scratch;
    base::write_file(scratch / fs::u8path("Łódź.cpp"), "");
    EXPECT_EQ(grade::list_folder(scratch.path()).at(0).path, "Łódź.cpp");
}

TEST(Zips, WhatAZipProgramPackedComesBack) {
    std::mt19937 random(1);
    std::string noise;
    while (noise.size() < 70'000) noise += static_cast<char>(random());
    const Files files = {{"empty", ""},
                         {"long", right_answer("word_ladder") + std::string(40'000, 'a') +
                                      noise.substr(0, 30'000) + noise.substr(0, 900)},
                         {"noise", noise},
                         {"short", "abcabcabc"}};
    const base::Scratch scratch;
    base::write_file(scratch / "a.zip", compressed(files));
    std::size_t found = 0;
    for (const grade::Entry& entry : grade::list_archive(scratch / "a.zip", 10, 1000)) {
        for (const File& file : files)
            found += entry.path == file.path && entry.read() == file.contents ? 1 : 0;
    }
    EXPECT_EQ(found, files.size());
}

TEST(Zips, DamageIsNeverReadAsOtherText) {
    const std::string answer = right_answer("depths");
    const std::string whole = compressed({{"depths.cpp", answer}});
    const base::Scratch scratch;
    std::size_t refused = 0;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string zip = whole;
        zip[at] ^= 1 << at % 8;
        base::write_file(scratch / "a.zip", zip);
        try {
            for (const grade::Entry& entry : grade::list_archive(scratch / "a.zip", 10, 1000)) {
                if (entry.path == "depths.cpp" && entry.size < 100'000) {
                    EXPECT_EQ(entry.read(), answer) << at;
                }
            }
        } catch (const base::UserError&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, whole.size() / 2);
}

TEST(Zips, NamesFromOldWindowsAreRead) {
    for (const char* name : {"J\x94rg Wei\xE1\\depths.cpp", "Jörg Weiß/depths.cpp"})
        EXPECT_EQ(Collected({{"w.zip", zipped({{name, "mine"}})}}).depths().path,
                  "w.zip/Jörg Weiß/depths.cpp");
}

TEST(Archives, TarAnd7zAreReadToo) {
    for (const auto& [name, format] : {std::pair{"w.tar.gz", "gnutar"}, {"w.7z", "7zip"}}) {
        const Collected collected({{name, compressed({{"a/depths.cpp", "mine"}}, format)}});
        EXPECT_EQ(base::read_file(collected.folder() / name / "a/depths.cpp"), "mine");
    }
    const base::Scratch scratch;
    base::write_file(scratch / "bomb",
                     compressed({{"zeros", std::string(3'000'000, '0')}}, "gnutar"));
    EXPECT_THROW(grade::list_archive(scratch / "bomb", 10, 2'000'000), base::UserError);
}

TEST(Zips, NothingLandsOutsideTheFolder) {
    const Collected collected({{"w.zip", zipped({{"../../depths.cpp", "climbs"},
                                                 {"x\\..\\..\\..\\depths.cpp", "climbs"},
                                                 {"/depths.cpp", "absolute"},
                                                 {"depths.cpp", "../../answer", true},
                                                 {"up", "../..", true},
                                                 {"up/layers.cpp", "through a link"}})}});
    EXPECT_EQ(collected.written(), Strings{"a/b/w.zip/up/layers.cpp"});
    EXPECT_FALSE(fs::is_symlink(collected.folder() / "w.zip/up"));
    EXPECT_SAYS(collected.notes(), "w.zip/../../depths.cpp (a path that leads outside)");
    EXPECT_SAYS(collected.notes(), "w.zip/depths.cpp (a link)");
}

// With the size that it gives for its only file changed.
std::string declaring(std::string zip, std::uint64_t size) {
    zip.replace(22, 4, little_endian(size, 4));
    return zip.replace(zip.rfind("PK\1\2") + 24, 4, little_endian(size, 4));
}

TEST(Zips, LimitsHold) {
    std::string nested = zipped({{"depths.cpp", "mine"}});
    for (int i = 0; i < 2; ++i) nested = zipped({{"in.zip", nested}});
    EXPECT_EQ(Collected({{"w.zip", nested}}).depths().path, "w.zip/in.zip/in.zip/depths.cpp");

    const std::string large = compressed({{"depths.cpp", std::string(1'000'001, ' ')}});
    const std::pair<std::string, const char*> cases[] = {
        {zipped({{"in.zip", nested}}), "nested 3 deep"},
        {large, "over 1 MB"},
        {declaring(large, 100), "holds more than it declares"},
        {declaring(zipped({{"in.zip", nested}}), 4'000'000'000), "200 MB"},
        {zipped(Files(20'001, {"x", ""})), "too many files"},
        {zipped(Files(501, {"depths.cpp", ""})), "500 answers"},
        {large.substr(0, large.size() / 2), "cut short"},
    };
    for (const auto& [zip, reason] : cases)
        EXPECT_SAYS(Collected({{"w.zip", zip}}).depths().doubt, reason);
    EXPECT_SAYS(Collected(Files{{"w.rar", "?"}}).depths().doubt, "not a zip, tar or 7z");
}

}  // namespace
