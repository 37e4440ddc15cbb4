// What passes between the parts: a verdict's record, and a crash's report.
#include <gtest/gtest.h>

#include "judge/verdict.h"
#include "runner/crash.h"

namespace {

TEST(Records, AVerdictSurvivesAnyText) {
    judge::Verdict verdict;
    verdict.state = judge::State::not_yet;
    verdict.output = {"", "state 3", "\tindented\n\nstate 3\n", " ", "\r"};
    verdict.fill = -1;
    verdict.finding.line = 18;
    verdict.finding.story = "It queued\nline 7.";
    const judge::Verdict read = judge::from_record(base::Record(to_record(verdict).text()));
    EXPECT_EQ(read.state, judge::State::not_yet);
    EXPECT_EQ(read.output, verdict.output);
    EXPECT_EQ(read.fill, -1);
    EXPECT_EQ(read.finding.line, 18);
    EXPECT_EQ(read.finding.story, "It queued\nline 7.");
}

TEST(Records, AnEmptyOneIsNeverSolved) {
    EXPECT_EQ(judge::from_record(base::Record("")).state, judge::State::not_started);
}

TEST(Records, EveryLibrarysWordingIsRecognised) {
    using runner::Crash;
    const std::pair<const char*, Crash> reports[] = {
        {"/c++/11/bits/stl_vector.h:1045: operator[](size_type): Assertion '__n < this->size()' "
         "failed.",
         Crash::bad_index},
        {"/c++/12/bits/stl_queue.h:233: front(): Assertion '!this->empty()' failed.",
         Crash::empty_container},
        {"/c++/v1/vector:1440: _LIBCPP_ASSERT '__n < size()' failed. vector[] index out of bounds",
         Crash::bad_index},
        {"/c++/v1/vector:1457: assertion __n < size() failed: vector[] index out of bounds",
         Crash::bad_index},
        {"/c++/v1/deque:1601: assertion !empty() failed: deque::front called on an empty deque",
         Crash::empty_container},
        {"/c++/v1/deque:1: libc++ Hardening assertion !empty() failed: deque::pop_front called on "
         "an empty deque",
         Crash::empty_container},
        {R"(C:\VC\include\vector(1941) : Assertion failed: vector subscript out of range)",
         Crash::bad_index},
        {R"(C:\VC\include\deque(1127) : Assertion failed: front() called on empty deque)",
         Crash::empty_container},
        {R"(C:\VC\include\deque(1260) : Assertion failed: deque empty before pop)",
         Crash::empty_container},
    };
    for (const auto& [report, crash] : reports) {
        const std::string printed = "checking for out of bounds\n" + std::string(report) + '\n';
        EXPECT_EQ(runner::kind_of_crash(printed), crash) << report;
        EXPECT_EQ(runner::own_output(printed), "checking for out of bounds\n") << report;
    }
    EXPECT_EQ(runner::kind_of_crash("checking for out of bounds\n"), Crash::unknown);
}

}  // namespace
