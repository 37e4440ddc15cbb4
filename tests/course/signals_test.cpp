// What becomes of a program's children when a signal ends it.
#include <gtest/gtest.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/os.h"
#include "base/parallel.h"

namespace {

// The first child to run ends its parent, while the other threads are still starting theirs.
void start_children_until_ended() {
    base::in_parallel(16, [](int /*thread*/) {
        base::run(
            base::Command({"sh", "-c", "kill " + std::to_string(getpid()) + "; exec sleep 120"}));
    });
}

TEST(Signal, NoChildOutlivesAProgramThatWasStartingIt) {
    for (int round = 0; round < 10; ++round) {
        int lifeline[2];  // Every child inherits it, so it closes when the last is gone.
        ASSERT_EQ(pipe(lifeline), 0);
        const pid_t parent = fork();
        if (parent == 0) {
            start_children_until_ended();
            _exit(0);
        }
        close(lifeline[1]);
        int status = 0;
        waitpid(parent, &status, 0);
        EXPECT_TRUE(WIFSIGNALED(status));
        pollfd closing{lifeline[0], POLLIN, 0};
        ASSERT_EQ(poll(&closing, 1, 60'000), 1) << "the limit only keeps a failure from hanging";
        close(lifeline[0]);
    }
}

}  // namespace
