// All that a step's test file needs. It can call the exercise's function as any test would, and it
// has three checks that try thousands of inputs. Each succeeds if the learner's answer passes it.
//
// In a test program that function is a stand-in, which has the learner's answer called in a process
// of its own. So an ordinary EXPECT_EQ is safe from a crash or an infinite loop.
#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "runner/literal.h"

namespace checker {

using runner::Ints;
using runner::Lists;
using runner::literals;
using runner::Pairs;
using runner::Strings;

testing::AssertionResult passes_every_tiny_input();
testing::AssertionResult passes_random_inputs();
testing::AssertionResult passes_large_inputs();

// These two take the arguments as literals. The second gives the result, or throws if there is
// none.
testing::AssertionResult passes_on_literals(const std::string& arguments);
std::string call_under_guards(const std::string& arguments);

// A callback is passed on as the adjacency lists that it gives around these vertices.
Lists tabulate(const std::function<Ints(int)>& neighbors, Ints vertices);

template <class... Arguments>
std::string arguments_text(const Arguments&... arguments) {
    return runner::literals(arguments...);
}

template <class... Vertices>
std::string arguments_text(const std::function<Ints(int)>& neighbors, const Vertices&... vertices) {
    return runner::literals(tabulate(neighbors, {vertices...}), vertices...);
}

int run_tests(int argc, char** argv);

}  // namespace checker

// A test file is compiled with EXERCISE as its exercise's name.
#ifdef EXERCISE
#include "exercises.h"

template <class Signature>
struct StandIn;

template <class Result, class... Parameters>
struct StandIn<Result(Parameters...)> {
    static testing::AssertionResult passes_on(Parameters... arguments) {
        return checker::passes_on_literals(checker::arguments_text(arguments...));
    }
// Under a debugger the learner's own function is linked instead.
#ifndef FAILING_CALLS
    // A friend is the one way to define a function from its type, without spelling out its
    // parameters.
    friend Result EXERCISE(Parameters... arguments) {
        return runner::read_as<Result>(
            checker::call_under_guards(checker::arguments_text(arguments...)));
    }
#endif
};
template struct StandIn<decltype(EXERCISE)>;

namespace checker {
// For a case in which several results are right. It takes the exercise's own arguments:
//     EXPECT_TRUE(passes_on({{1, 2}, {0, 3}, {0, 3}, {1, 2}}, 0, 3));
constexpr auto passes_on = StandIn<decltype(EXERCISE)>::passes_on;
}  // namespace checker
#endif
