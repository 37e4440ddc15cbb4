// Learners have edited the released skeletons, so a change of one byte would make git pull
// conflict.
#include <gtest/gtest.h>

#include <cstdint>
#include <cstdlib>

#include "judge/skeleton.h"

namespace {

// FNV-1a, which is the same on every machine.
std::uint32_t checksum(const std::string& text) {
    std::uint32_t sum = 2166136261U;
    for (const char byte : text) sum = (sum ^ static_cast<unsigned char>(byte)) * 16777619U;
    return sum;
}

TEST(Skeletons, TheReleasedOnesNeverChange) {
    const std::pair<const char*, std::uint32_t> released[] = {
        {"build_graph", 0x98EC8E7D},
        {"count_groups", 0x8CE7E8A2},
        {"count_routes", 0xDACB5842},
        {"depths", 0xB59E08CE},
        {"distances", 0xBA63E20A},
        {"fewest_presses", 0x1A688083},
        {"fewest_walls", 0x26DA6BF1},
        {"follow_parents", 0x07F37D3F},
        {"layers", 0x396A045F},
        {"level_order", 0x0F106590},
        {"meet_in_the_middle", 0x0FB6F651},
        {"minutes_to_spread", 0x2277CB05},
        {"nearest_source", 0x94EB3465},
        {"open_neighbors", 0x194F6D79},
        {"shortest_path", 0x90341365},
        {"shortest_path_between", 0x95EC1C94},
        {"shortest_route", 0xD86867FF},
        {"two_teams", 0xA3899046},
        {"word_ladder", 0xA9B551D1},
        {"break_through", 0xB73233AA},
        {"count_rooms", 0xE73BAE6C},
        {"course_order", 0xC9B8B709},
        {"keys_and_doors", 0x0180EDA5},
        {"minutes_to_burn", 0x1B5CB951},
        {"outrun_fire", 0xE9F3C7B8},
        {"route_letters", 0x553EE872},
        {"shortest_climb", 0xEE4D0373},
    };
    for (const auto& [name, sum] : released) {
        EXPECT_EQ(checksum(judge::skeleton(project::find_exercise(name))), sum) << name;
    }
}

// A learner's edits must not fail ./course test, so only .ci/run asks for this.
TEST(Pristine, TheFilesInStepsAreTheSkeletons) {
    if (std::getenv("BFS_PRISTINE") == nullptr) GTEST_SKIP() << "BFS_PRISTINE is not set";
    for (const project::Exercise& exercise : project::exercises()) {
        EXPECT_EQ(base::read_file(exercise.answer()), judge::skeleton(exercise));
    }
}

}  // namespace
