// What becomes of a program's children and scratch folders when a signal ends it.
#include <gtest/gtest.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>

#include "base/files.h"
#include "base/os.h"
#include "base/parallel.h"

namespace {

// The first child to run ends its parent, while the other threads are still starting theirs.
TEST(Signal, DISABLED_StartChildrenUntilEnded) {
    base::in_parallel(16, [](int /*thread*/) {
        const base::Scratch scratch;
        base::write_file(scratch / "files/answer.cpp", "a student's work");
        base::run(
            base::Command({"sh", "-c", "kill " + std::to_string(getpid()) + "; exec sleep 120"}));
    });
    FAIL() << "the signal did not end the program";
}

TEST(Signal, NoChildOrScratchFolderOutlivesAProgram) {
    const base::Scratch temporary;
    for (int round = 0; round < 10; ++round) {
        int lifeline[2];  // Every child inherits it, so it closes when the last is gone.
        ASSERT_EQ(pipe(lifeline), 0);
        base::Command command({base::this_program(), "--gtest_also_run_disabled_tests",
                               "--gtest_filter=*StartChildrenUntilEnded"});
        command.environment = {"TMPDIR=" + temporary.path().string()};
        EXPECT_EQ(base::run(command).status, 128 + SIGTERM);
        close(lifeline[1]);
        EXPECT_TRUE(base::fs::is_empty(temporary.path()));
        pollfd closing{lifeline[0], POLLIN, 0};
        ASSERT_EQ(poll(&closing, 1, 60'000), 1) << "the limit only keeps a failure from hanging";
        close(lifeline[0]);
    }
}

}  // namespace
