// Imitations of other machines, each made by a script that stands in for the compiler.
#include <gtest/gtest.h>

#include "course/support.h"

namespace {

namespace fs = base::fs;

class Machine : public testing::Test {
protected:
    // `script` runs first, with $here as a folder of its own, and the functions `has WORDS` and
    // `linking`. If it does not exit, the compiler is called as usual.
    void imitate(const std::string& script) const {
        base::write_file(here / "compiler",
                         "#!/bin/sh\nhere=$(dirname \"$0\")\nall=$*\n"
                         "real() { " +
                             real_compiler +
                             " \"$@\"; }\n"
                             "has() { case $all in *\"$1\"*) ;; *) false ;; esac; }\n"
                             "linking() { ! has ' -c ' && ! has c++-header; }\n" +
                             script + "\nreal \"$@\"\n");
        fs::permissions(here / "compiler", fs::perms::owner_all);
        std::string settings = base::read_file(project::build_folder() /
                                               ("settings" + project::setting("config") + ".tsv"));
        for (const char* key : {"compiler", "memory"}) replace_setting(settings, key, "");
        if (!real_version.empty()) replace_setting(settings, "compiler_version", real_version);
        base::write_file(here / "settings", "compiler\t" + (here / "compiler").string() +
                                                "\nmemory\t" + here.path().string() + '\n' +
                                                settings);
    }

    // Sanitized programs run `code` before anything else.
    void imitate_start(const std::string& code) const {
        base::write_file(here / "early.cpp",
                         "#include <signal.h>\n#include <stdio.h>\n#include <unistd.h>\n"
                         "__attribute__((constructor(101))) static void early() {" +
                             code + "}\n");
        imitate(R"(if linking && has fsanitize=address; then set -- "$here/early.cpp" "$@"; fi)");
    }

    base::Finished check(const std::string& source, const std::string& before = "") const {
        base::write_file(here / "yours.cpp", source);
        base::Command command({"sh", "-c", before + R"(exec "$0" check fewest_presses --file "$1")",
                               project::program("course").string(), (here / "yours.cpp").string()});
        command.environment = {"COURSE_SETTINGS=" + (here / "settings").string(), "COURSE_JOBS=1"};
        return base::run(command);
    }

    // Through the checker alone, so that a faulty answer does not wait for the tutor.
    void expect_cause(const std::string& source, const std::string& cause) const {
        base::write_file(here / "yours.cpp", source);
        base::Command command({project::program("fewest_presses_test").string(), "--file",
                               (here / "yours.cpp").string(), "--gtest_filter=*Tiny*:*Large*",
                               "--gtest_fail_fast"});
        command.environment = {"COURSE_SETTINGS=" + (here / "settings").string(), "COURSE_JOBS=1"};
        const base::Finished finished = base::run(command);
        EXPECT_EQ(finished.status, 1);
        EXPECT_SAYS(finished.output, cause);
    }

    void expect_blames_the_machine() const {
        const base::Finished finished = check(right);
        EXPECT_EQ(finished.status, 2) << finished.output;
        EXPECT_SAYS(finished.output, "a fault of the machine");
        EXPECT_FALSE(fs::exists(here / "verdicts"));
    }

    void need_sanitizers() const {
        if (!judge::guards().has(judge::sanitizers))
            GTEST_SKIP() << "this toolchain lacks the guard for it";
    }

    const base::Scratch here;
    std::string real_compiler = '\'' + base::join(project::settings("compiler"), "' '") + '\'';
    std::string real_version;
    const std::string right = reference_of("fewest_presses");
    const std::string endless = edited("fewest_presses", "queue.pop();", "");
    const std::string empty_queue =
        edited("fewest_presses", "while (!queue.empty())", "while (true)");
    const std::string bad_index =
        "int fewest_presses(int, int, int limit) {\nreturn std::vector<int>(limit)[limit]; }";

private:
    static void replace_setting(std::string& settings, const std::string& key,
                                const std::string& value) {
        const std::size_t start = settings.find('\n' + key + '\t') + key.size() + 2;
        settings.replace(start, settings.find('\n', start) - start, value);
    }
};

TEST_F(Machine, SanitizedProgramsHangBeforeMain) {
    need_sanitizers();
    if (IsSkipped()) return;
    imitate_start("for (;;) pause();");
    const base::Finished first = check(right);
    EXPECT_EQ(first.status, 0);
    EXPECT_SAYS(first.output, "Answers are checked without sanitizers here");
    EXPECT_SAYS(first.output, "These guards are off here: sanitizers");
    EXPECT_FALSE(base::contains(check(right).output, "Answers are checked without"))
        << "said twice";
    expect_cause(empty_queue, "#empty_queue");
}

TEST_F(Machine, SanitizedProgramsDieOnOneStartInFour) {
    need_sanitizers();
    if (IsSkipped()) return;
    imitate_start("FILE* starts = fopen(\"" + (here / "starts").string() +
                  R"(", "a"); fputc('.', starts);
                  const long count = ftell(starts); fclose(starts); if (count % 4 == 1) raise(SIGSEGV);)");
    const base::Finished finished = check(right);
    EXPECT_EQ(finished.status, 0) << finished.output;
    EXPECT_FALSE(base::contains(finished.output, "sanitizers")) << finished.output;
    expect_cause(endless, "#never_pops");
}

TEST_F(Machine, OnlyTheGuardThatFailsIsGivenUp) {
    imitate("if has trace-pc; then echo 'error: unknown option'; exit 1; fi");
    const base::Finished finished = check(right);
    EXPECT_EQ(finished.status, 0);
    EXPECT_SAYS(finished.output, "without counted work here");
    EXPECT_FALSE(base::contains(finished.output, "without library assertions"));
}

TEST_F(Machine, ALimitOnAddressSpaceCostsTheSanitizersUntilItIsLifted) {
    need_sanitizers();
    if (IsSkipped() || project::setting("system") != "Linux")
        GTEST_SKIP() << "this toolchain lacks the guard for it";
    imitate("");
    const base::Finished limited = check(right, "ulimit -v 4000000; ");
    EXPECT_EQ(limited.status, 0) << limited.output;
    EXPECT_SAYS(limited.output, "These guards are off here: sanitizers");
    EXPECT_SAYS(check(right).output, "with all the guards on");
}

TEST_F(Machine, CopyingIsCountedWithAFortifiedLibraryAndALinkerThatCannotWrap) {
    imitate(
        "if has --wrap; then exit 1; fi\nif has ' -O1'; then set -- -D_FORTIFY_SOURCE=2 \"$@\"; "
        "fi");
    EXPECT_FALSE(base::contains(check(right).output, "copying"));
    expect_cause(
        "#include <cstring>\nchar table[200001];\n" +
            edited("fewest_presses", "queue.pop();", "queue.pop(); std::memset(table, 1, limit);"),
        "far more work");
}

TEST_F(Machine, TheCompilerIsKilled) {
    imitate("if has answer.cpp; then kill -9 $$; fi");
    expect_blames_the_machine();
}

TEST_F(Machine, TheCompilerIsKilledOnce) {
    imitate(R"(if has answer.cpp && mkdir "$here/once" 2>/dev/null; then kill -9 $$; fi)");
    EXPECT_EQ(check(right).status, 0);
}

TEST_F(Machine, TheDiskIsFull) {
    imitate(
        "echo 'answer.cpp:27:1: fatal error: error writing to x.s: No space left on device'; exit "
        "1");
    expect_blames_the_machine();
    EXPECT_FALSE(fs::exists(here / "guards.txt")) << "no guard may be given up for this";
}

TEST_F(Machine, ALibraryIsMissing) {
    imitate("if linking && has answer.obj; then echo 'ld: cannot find libos.a'; exit 1; fi");
    expect_blames_the_machine();
}

TEST_F(Machine, ASlowSymbolizerStillGivesTheLine) {
    need_sanitizers();
    if (IsSkipped()) return;
    // The sanitizer calls this as it begins a report, and here it then idles as if for a
    // symbolizer.
    imitate_start(R"(}
#include <poll.h>
#include <stdlib.h>
#include <string.h>
        extern "C" void __sanitizer_on_print(const char*) { static int prints; if (prints++ == 0 && strstr(getenv("ASAN_OPTIONS"), "symbolize=1")) poll(0, 0, 3000);)");
    expect_cause(bad_index, "yours.cpp:2");
}

using OtherCompiler = Machine;

// It cannot fill unset variables, and its library prints assertions on standard output.
TEST_F(OtherCompiler, Gcc11) {
    if (project::setting("compiler_kind") != "GNU" ||
        base::run(base::Command({"g++-11", "--version"})).status != 0)
        GTEST_SKIP() << "this needs a build by GCC, and g++-11";
    real_compiler = "g++-11";
    real_version = "11.0";
    imitate("");
    EXPECT_SAYS(check(right).output, "with all the guards on");
    expect_cause(bad_index, "an index outside");
    expect_cause(empty_queue, "#empty_queue");
}

// With it the first use of a thread_local allocates, as on macOS. The matrix builds all of the
// course in this way.
TEST_F(OtherCompiler, ClangWithEmulatedThreadLocals) {
    if (project::setting("compiler_kind") != "GNU" ||
        base::run(base::Command({"clang++", "--version"})).status != 0)
        GTEST_SKIP() << "this needs a build by GCC, and clang++";
    real_compiler = "clang++ -femulated-tls";
    imitate("");
    EXPECT_SAYS(check(edited("fewest_presses", "queue.pop();",
                             "static thread_local int pops = 0; ++pops; queue.pop();"))
                    .output,
                "with all the guards on");
}

}  // namespace
