// The shared folder's wrong answers, in which `// FAULT` marks each line that is to blame.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "course/diagnosis.h"
#include "course/display.h"
#include "course/support.h"

namespace {

const base::fs::path marked_folder = base::fs::path(SHARED_FOLDER) / "answers/marked";

// Without the folder there is one nameless case, so that ctest can show it as skipped.
base::Strings marked_names() {
    base::Strings names;
    std::error_code no_folder;
    for (const auto& entry : base::fs::directory_iterator(marked_folder, no_folder))
        names.push_back(entry.path().stem().string());
    return names.empty() ? base::Strings{""} : names;
}

// Model-labelled, from each file's first line.
const std::map<std::string, std::string> true_causes = {
    {"seen_passed_by_value", "changes_a_copy"}, {"uninitialised_count", "uninitialised"},
    {"wrong_vertex_expanded", "wrong_name"},    {"two_visit_order_and_root_is_one", "wrong_value"},
    {"assigns_in_test", "assigns_in_test"},     {"index_before_range", "bounds_too_late"},
    {"parent_zero_is_unreached", "off_by_one"}, {"two_no_start_no_reverse", "missing_step"},
    {"queues_the_index", "index_for_vertex"},   {"reads_back_pops_front", "wrong_end"},
    {"uninitialised_seen", "uninitialised"},    {"else_if_chain", "else_if_chain"},
    {"row_step_for_column", "wrong_name"},      {"last_group_decides", "overwrites_result"},
    {"links_one_way", "one_way_edges"},         {"only_avoids_previous", "never_marks"},
};

using Answer = testing::TestWithParam<std::string>;

TEST_P(Answer, IsShownAFaultyLineAndATrueCause) {
    if (GetParam().empty()) GTEST_SKIP() << "BFS_SHARED has no answers/marked";
    if (!judge::guards().off.empty()) GTEST_SKIP() << "these need all the guards";
    const base::Strings name = base::split(GetParam(), '.');
    const base::Strings lines =
        base::lines_of(base::read_file(marked_folder / (GetParam() + ".cpp")));
    std::string source;
    for (const std::string& line : lines) source += line.substr(0, line.find("//")) + '\n';
    const base::Scratch scratch;
    base::write_file(scratch / "yours.cpp", source);

    course::Standing standing{&project::find_exercise(name[0]), scratch / "yours.cpp",
                              judge_source(name[0], source)};
    course::diagnose(standing);
    const std::string text = course::verdict_text(standing);
    ASSERT_GT(standing.verdict.finding.line, 0) << text;
    EXPECT_SAYS(lines.at(standing.verdict.finding.line - 1), "// FAULT") << text;
    EXPECT_LE(base::lines_of(text).size(), 45U) << text;
    if (const auto cause = true_causes.find(name[1]); cause != true_causes.end()) {
        EXPECT_SAYS(text, "mistakes.html#" + cause->second + '\n');
    }
}

INSTANTIATE_TEST_SUITE_P(Marked, Answer, testing::ValuesIn(marked_names()), [](const auto& each) {
    return each.param.empty() ? "none" : base::replace_all(each.param, ".", "_");
});

}  // namespace
