#include <gtest/gtest.h>

#include "course/support.h"
#include "judge/skeleton.h"

namespace {

TEST(Hints, ClimbFromAQuestionToAnEditThatPasses) {
    const Learner learner;
    const std::string wrong = edited("level_order", "queue.push(root);", "queue.push(0);");
    learner.save("level_order", wrong);
    const std::string verdict = learner.runs({"check", "level_order"}).output;
    EXPECT_SAYS(verdict, "\nWhere: ");
    EXPECT_SAYS(verdict, " | queue.push(0);\n");
    EXPECT_SAYS(verdict, "Proven: ");

    // Touched later, but not worked on: it is still the skeleton.
    learner.save("depths", judge::skeleton(project::find_exercise("depths")));
    const std::string question = learner.runs({"hint"}).output;
    EXPECT_SAYS(question, "level_order. Hint 1: a question");
    EXPECT_SAYS(question, " | queue.push(0);\n");
    EXPECT_SAYS(learner.runs({"hint", "--lesson"}).output, "level_order. Hint 1: a nudge");
    const std::string idea = learner.runs({"hint"}).output;
    EXPECT_SAYS(idea, "Hint 2: the idea");
    EXPECT_FALSE(base::contains(verdict + question + idea, "push(root)"));
    const std::string change = learner.runs({"hint"}).output;
    EXPECT_SAYS(change, "-     queue.push(0);\n");
    EXPECT_SAYS(change, "+     queue.push(root);\n");

    EXPECT_SAYS(learner.runs({"hint"}).output, "Hint 1: a question");
    learner.save("level_order", edited("level_order", "queue.pop();", ""));
    EXPECT_SAYS(learner.runs({"hint"}).output, "Hint 1: a question") << "for a new fault";
}

TEST(Hints, GiveNoSolutionForAFileThatDoesNotCompile) {
    const Learner learner;
    learner.save("count_groups", edited("count_groups", "int groups = 0;", "int groups = 0"));
    for (int i = 0; i < 3; ++i) {
        const std::string hint = learner.runs({"hint"}).output;
        EXPECT_SAYS(hint, "count_groups: does not compile");
        EXPECT_FALSE(base::contains(hint, ". Hint")) << hint;
    }
}

TEST(Hints, AreAboutTheExerciseLastChecked) {
    const Learner learner;
    learner.runs({"check", "count_groups"});
    EXPECT_SAYS(learner.runs({"hint"}).output, "count_groups. Hint 1");
}

}  // namespace
