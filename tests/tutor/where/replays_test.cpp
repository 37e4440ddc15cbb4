// Replays every right answer, and the shared folder's odd styles. What is drawn must be what was
// recorded, what is recorded must be what the program itself prints, and a right answer must break
// none of the rules by which the tutor finds a first wrong moment.
#include "course/support.h"
#include "tutor/replay.h"
#include "tutor/where/moments.h"

namespace {

using namespace tutor;

// Prints whole numbers, strings and lists of them as the tutor would write them, and nothing else.
const char* const printer = R"(#include <cstdio>
#include <string>
#include <type_traits>
#include <vector>
static void own_print(int n) { std::printf("%d", n); }
static void own_print(const std::string& word) { std::printf("\"%s\"", word.c_str()); }
template <class T> static void own_print(const std::vector<T>& list) {
    for (std::size_t i = 0; i < list.size(); ++i) { std::printf(i ? ", " : "{"); own_print(list[i]); }
    std::printf(list.empty() ? "{}" : "}");
}
template <class T> constexpr bool own_prints = std::is_same_v<T, int> || std::is_same_v<T, std::string>;
template <class T> constexpr bool own_prints<std::vector<T>> = own_prints<T>;
template <class T> static void own_show(int variable, const T& value) {
    if constexpr (own_prints<T>) { std::printf("@%d ", variable); own_print(value); std::printf("\n"); }
}
)";

// Before each `return` or pop that stands in a block, it prints its function's own variables.
std::string with_prints(const std::string& source, const Code& code) {
    const where::Analysis analysis(code);
    std::string text = source;
    for (auto each = code.statements.rbegin(); each != code.statements.rend(); ++each) {
        const bool pops = each->kind == Statement::Kind::expression &&
                          analysis.is(each->tokens.begin + 2, "pop pop_front");
        if ((!pops && !analysis.is(each->tokens.begin, "return")) || !analysis.in_block(*each))
            continue;
        std::string prints;
        for (const Variable* variable : analysis.visible(each->tokens.begin)) {
            if (variable->function != each->function || variable->dimensions > 0) continue;
            prints += "own_show(" + std::to_string(variable - code.variables.data()) + ", " +
                      variable->name + "), ";
        }
        text.insert(code.tokens[each->tokens.begin].offset, "(void)(" + prints + "0); ");
    }
    return text;
}

// Looks a key up in a recorded value, with none of the code that draws.
std::string entry_of(const Value& table, const Parts& key) {
    if (table.kind != Value::Kind::list) {
        for (const Value& item : table.items) {
            const bool is_map = table.kind == Value::Kind::map;
            if (parts_of(is_map ? item.items[0] : item) == key)
                return is_map ? to_text(item.items[1], 20) : "in";
        }
        return "";
    }
    const Value* entry = &table;
    for (const Value& index : key) {
        const auto at = static_cast<std::size_t>(index.number);
        if (at < entry->text.size())
            return to_text({Value::Kind::character, entry->text[at], "", "", {}});
        if (at >= entry->items.size()) return "";
        entry = &entry->items[at];
    }
    return to_text(*entry, 20);
}

void expect_drawn_as_recorded(const Scene& scene) {
    for (const Sheet& sheet : scene.sheets) {
        const Board& board = scene.boards[sheet.board];
        std::map<int, Entry> drawn;
        for (const auto& [step, writes] : sheet.writes) {
            for (const auto& [place, entry] : writes) {
                drawn[place] = entry;
                // A cell's row and column stand in its key, in that order.
                std::string key;
                for (const Value& part : entry.key) key += std::to_string(part.number) + ", ";
                const std::string name = board.name_of(place);
                EXPECT_TRUE(board.layout != Layout::grid ||
                            base::contains(key, name.substr(1, name.size() - 2)))
                    << sheet.caption;
            }
            if (step % 7 != 0 && step != sheet.writes.rbegin()->first) continue;
            const Value& table = *sheet.track->at(step);
            for (const auto& [place, entry] : drawn) {
                if (table.is_cut()) continue;
                ASSERT_EQ(entry.text, entry_of(table, entry.key))
                    << sheet.caption << ", step " << step;
            }
        }
    }
}

// Gives the number of values that were compared.
int expect_recorded_as_printed(const Recording& recording) {
    int compared = 0;
    for (const Step& step : recording.steps) {
        for (const std::string& line : base::lines_of(step.printed)) {
            if (line.empty() || line[0] != '@' || step.printed.size() >= 2000) continue;
            const Value* value = step.values.at(std::stoul(line.substr(1))).get();
            const std::string text = value == nullptr ? "_" : to_text(*value, 100'000);
            if (text.find_first_of("._?") != std::string::npos) continue;  // It claims nothing.
            EXPECT_EQ(line.substr(line.find(' ') + 1), text) << "at line " << step.line;
            ++compared;
        }
    }
    return compared;
}

int replay_and_compare(const project::Exercise& exercise, const base::fs::path& file,
                       bool is_right) {
    SCOPED_TRACE(file.string());
    const base::Scratch scratch;
    base::write_file(scratch / "printer.h", printer);
    const std::string source = base::read_file(file);
    const ProbedAnswer probed(
        {exercise, scratch / "yours.cpp",
         "#include \"printer.h\"\n" + with_prints(source, read_code(source))});
    const where::SearchCode code{where::Analysis(probed.code())};
    const checker::Subject subject = judge::subject_for(exercise);
    checker::Inputs inputs = {judge::drawn_case(exercise)};
    for (std::size_t i = 0; i < 200 && i < subject.kind.random().size(); i += 25)
        inputs.push_back(subject.kind.random()[i]);
    int compared = 0;
    for (const checker::Trial& trial : subject.prepare(inputs)) {
        const std::optional<Board> board = board_of(trial.input);
        if (!board) continue;
        const Recording recording = probed.replay({trial.input}, *board, std::nullopt).recording;
        const Scene scene(probed.code(), recording, board);
        expect_drawn_as_recorded(scene);
        compared += expect_recorded_as_printed(recording);
        const where::Moment moment =
            is_right ? where::broken_rule({{code, recording}, scene, subject.checks, trial})
                     : std::nullopt;
        EXPECT_FALSE(moment) << trial.input.text() << "\nline " << moment->line << ": "
                             << moment->story;
    }
    return compared;
}

base::Strings exercise_names() {
    base::Strings names;
    for (const project::Exercise& exercise : project::exercises()) names.push_back(exercise.name);
    return names;
}

using Replays = testing::TestWithParam<std::string>;

TEST_P(Replays, AreTrueAndShowNoFaultInARightAnswer) {
    const project::Exercise& exercise = project::find_exercise(GetParam());
    int compared = replay_and_compare(exercise, exercise.reference(), true);
    std::error_code no_folder;
    for (const auto& entry : base::fs::directory_iterator(
             project::source_folder() / "tests/check/right" / exercise.name, no_folder))
        compared += replay_and_compare(exercise, entry, true);
    for (const auto& entry : base::fs::directory_iterator(
             base::fs::path(SHARED_FOLDER) / "answers/replay", no_folder)) {
        if (base::starts_with(entry.path().filename().string(), exercise.name + '.'))
            compared += replay_and_compare(exercise, entry, false);
    }
    EXPECT_GT(compared, 0);
}

INSTANTIATE_TEST_SUITE_P(All, Replays, testing::ValuesIn(exercise_names()),
                         [](const auto& each) { return each.param; });

}  // namespace
