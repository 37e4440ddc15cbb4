// What a newcomer is told who lacks a package, or begins in the wrong place.
#include <gtest/gtest.h>

#include "course/support.h"

namespace {

namespace fs = base::fs;

base::Finished shell(const std::string& script, const base::Strings& environment = {}) {
    base::Command command({"sh", "-c", script});
    command.folder = project::source_folder().string();
    command.environment = environment;
    return base::run(command);
}

TEST(Setup, EachSystemIsToldAllThatItNeeds) {
    const std::tuple<std::string, std::string, base::Strings> systems[] = {
        {"dnf", "", {"gcc-c++", "libasan", "libubsan", "gtest-devel", " git"}},
        {"pacman", "", {"sudo pacman", " gcc ", " gtest ", " git"}},
        {"pacman", "UCRT64", {"mingw-w64-ucrt-x86_64-{gcc,", "gtest", " git "}},
        {"winget", "MINGW64", {"winget install MSYS2.MSYS2", "{gcc,", "gtest", " git "}},
    };
    for (const auto& [manager, msystem, words] : systems) {
        const std::string said = shell(". tools/setup.sh; have() { [ $1 = " + manager +
                                           " ]; }; uname() { :; }; install_missing",
                                       {"MSYSTEM=" + msystem})
                                     .output;
        for (const std::string& word : words) EXPECT_SAYS(said, word);
        EXPECT_EQ(base::contains(said, "sudo"), msystem.empty()) << said;
    }
}

TEST(Setup, CMakeInAStepsFolderSaysWhereToGo) {
    const base::Scratch build;
    const fs::path step = project::find_exercise("depths").step_file("");
    EXPECT_SAYS(base::run(base::Command({project::setting("cmake"), "-S", step.string(), "-B",
                                         build.path().string()}))
                    .output,
                "A step cannot be built on its own");
}

TEST(Setup, CompilingAnExerciseAloneNamesTheCommand) {
    const base::Scratch scratch;
    for (const project::Exercise& exercise : project::exercises())
        EXPECT_SAYS(base::read_file(exercise.step_file("exercises.h")), "cannot run alone");
    const project::Exercise& exercise = project::find_exercise("depths");
    base::Command command(project::settings("compiler"));
    judge::append(command.words, {"-std=c++17", "-I", exercise.step_file("").string(),
                                  exercise.reference().string(), "-o", (scratch / "a").string()});
    EXPECT_SAYS(base::run(command).output, "Use: ./course check NAME");
}

TEST(Setup, ALauncherThatMayNotRunSaysHowToMendThat) {
    const base::Scratch top;
    for (const char* file : {"course", "tools/setup.sh"})
        base::write_file(top / file, base::read_file(project::source_folder() / file));
    EXPECT_SAYS(base::run(base::Command({"sh", (top / "course").string(), "status"})).output,
                "chmod +x");
}

}  // namespace
