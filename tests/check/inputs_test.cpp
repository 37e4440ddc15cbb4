// Reading a call back from its text, and refusing one that breaks the contract.
#include <gtest/gtest.h>

#include "base/error.h"
#include "checker/checks.h"
#include "project/project.h"

namespace {

using namespace checker;

TEST(Inputs, WhatTheCheckerTriesIsWithinTheContract) {
    for (const project::Exercise& exercise : project::exercises()) {
        const Kind& kind = *checks_of(exercise.name).kind;
        Inputs inputs = kind.random();
        inputs.resize(100);
        inputs.insert(inputs.end(), kind.tiny().begin(), kind.tiny().end());
        for (const Family& family : kind.families) inputs.push_back(family.at(200));
        for (const Input& input : inputs)
            ASSERT_EQ(kind.parse(input.text()).text(), input.text()) << exercise.name;
    }
}

TEST(Inputs, ABadOneIsRefusedWithThePlaceOrTheRule) {
    const std::tuple<const char*, const char*, const char*> calls[] = {
        {"distances", "{{1}, {x}}, 0", "a whole number at character 8"},
        {"distances", "{{1}, {0}}", "a whole number at its end"},
        {"distances", "{{1}, {0}}, 0, 1", "no more arguments"},
        {"distances", "{{1}, {0}}, 0}", "no more arguments"},
        {"distances", "{{1}, {0}}, 4294967296", "fits its type"},
        {"distances", "{{1}, {}}, 0", "Edges go both ways"},
        {"distances", "{{1}, {0}}, 2", "start must be from 0 to 1"},
        {"depths", "{{}, {2}, {1}}, 0", "lies below the root"},
        {"follow_parents", "{1, 0}, 0", "its own parent"},
        {"build_graph", "2, {{0, 1}, {1, 0}}", "listed once"},
        {"nearest_source", "{{}}, {}", "at least one source"},
        {"fewest_presses", "1, 9, 5", "target must be from 0 to 5"},
        {"word_ladder", R"({"ab", "c"}, "ab", "c")", "the same length"},
        {"shortest_path", R"({"S.", "E"})", "a rectangle"},
        {"shortest_path", R"({"S."})", "exactly one S and one E"},
        {"shortest_path_between", "{{1}}, {0, 0}, {0, 0}", "an open cell"},
        {"tree_levels", "{1, null, null, 2}", "has a parent"},
        {"nodes_at_distance", "{1, 2}, 3, 0", "one of the values"},
        {"fewest_buses", "{{1, 1}}, 1, 2", "all different"},
        {"slide_tiles", "{{1, 2}, {3, 3}}", "once each"},
        {"open_neighbors", R"({".."}, 0, 2)", "the column of the cell"},
    };
    for (const auto& [exercise, text, cause] : calls) {
        try {
            checks_of(exercise).kind->parse(text);
            ADD_FAILURE() << "accepted " << text;
        } catch (const base::UserError& error) {
            EXPECT_PRED2(base::contains, error.what(), cause);
        }
    }
}

}  // namespace
