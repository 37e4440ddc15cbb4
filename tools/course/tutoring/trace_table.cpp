// A replay as the table that one would write by hand.
#include <algorithm>
#include <set>

#include "base/terminal.h"
#include "course/tutoring/trace.h"

namespace course {
namespace {

using tutor::Step;

constexpr std::size_t most_rows = 44;
constexpr std::size_t last_steps_shown = 6;

// A short run shows every step. A longer one leaves out the lesser kinds first.
enum class Weight { none, test, test_that_held, detail, main };

Weight weight_of(const Trace& trace, std::size_t index) {
    const Step& step = trace.recording.steps[index];
    const tutor::Statement& statement = trace.code.statements[step.statement];
    if (step.kind == Step::Kind::gap || !step.printed.empty() ||
        trace.scene.traffic.takes.count(index) > 0) {
        return Weight::main;
    }
    if (step.changes.empty() && !statement.is_loop() && step.held.value_or(false))
        return Weight::test_that_held;
    if (trace.note(index).empty())
        return step.kind == Step::Kind::statement ? Weight::test : Weight::none;
    if (step.changes.empty()) return Weight::test;
    for (const tutor::Change& change : step.changes) {
        // What is made anew on each turn of a loop is a detail, and so is a loop's own counter.
        const std::size_t declaration = trace.code.variables[change.variable].statement;
        const bool is_lasting =
            declaration == tutor::none || (trace.code.loop_around(declaration) == tutor::none &&
                                           !trace.code.statements[declaration].is_loop());
        const bool is_new = change.before == nullptr;
        if (!is_new && (is_lasting || change.after->is_container())) return Weight::main;
        if (is_new && is_lasting && step.depth == 1 && !statement.is_loop()) return Weight::main;
    }
    return Weight::detail;
}

std::vector<std::size_t> steps_to_show(const Trace& trace) {
    const std::size_t count = trace.recording.steps.size();
    const std::size_t tail =
        trace.outcome.ending == runner::Ending::returned ? 1 : last_steps_shown;
    std::vector<Weight> weights;
    for (std::size_t i = 0; i < count; ++i)
        weights.push_back(i + tail >= count ? Weight::main : weight_of(trace, i));
    weights[trace.opening] = Weight::main;
    std::vector<std::size_t> shown;
    for (const Weight least :
         {Weight::test, Weight::test_that_held, Weight::detail, Weight::main}) {
        shown.clear();
        for (std::size_t i = trace.folded; i < count; ++i) {
            if (weights[i] >= least) shown.push_back(i);
        }
        // A runaway is folded anyway, and on a tiny input its first turns say all that there is.
        const bool is_tiny_runaway = trace.outcome.ending >= runner::Ending::too_much_work &&
                                     !trace.scene.boards.empty() &&
                                     trace.scene.boards[0].size() <= 6;
        if (shown.size() <= most_rows || (is_tiny_runaway && least == Weight::detail)) break;
    }
    return shown;
}

long long steps_between(const Trace& trace, std::size_t first, std::size_t last) {
    long long count = 0;
    for (std::size_t i = first + 1; i < last; ++i)
        count += std::max(1LL, trace.recording.steps[i].skipped);
    return count;
}

// ", waiting: {1, 2}" after a step that pushes or pops.
std::string queue_after(const Trace& trace, std::size_t step) {
    for (const tutor::Queue& queue : trace.scene.traffic.queues) {
        const auto found = queue.contents.find(step);
        const std::string note = trace.note(step);
        if (found == queue.contents.end() || !(base::contains(note, queue.track->name + " gains") ||
                                               base::contains(note, queue.track->name + " loses")))
            continue;
        base::Strings items;
        for (const std::size_t index : found->second.items)
            items.push_back(trace.scene.traffic.items[index].text);
        return ", now {" + base::shorten(base::join(items, ", "), 40) + '}';
    }
    return "";
}

// The statement without its body, on one line.
std::string source_of(const tutor::Code& code, const Step& step) {
    const tutor::Statement& statement = code.statements[step.statement];
    if (step.kind == Step::Kind::call) return code.functions[statement.function].name + "(...)";
    tutor::Span span = statement.tokens;
    if (statement.kind == tutor::Statement::Kind::do_loop) {
        span.begin = statement.condition.begin - 2;
    } else if (!statement.children.empty()) {
        span.end = code.statements[statement.children[0]].tokens.begin;
    }
    std::string text;
    for (std::size_t i = span.begin; i < span.end; ++i) {
        const bool is_apart = i > span.begin && code.tokens[i].offset > code.tokens[i - 1].end();
        text += (is_apart ? " " : "") + code.tokens[i].text;
    }
    text = base::replace_all(base::replace_all(text, "std::", ""), "const ", "");
    return base::printable(base::replace_all(text, "\n", " "));
}

// A long statement is written out the first time, and cut short after that.
void add_row(const Trace& trace, std::size_t index, bool is_first_time, base::Strings& rows) {
    constexpr std::size_t line_width = 9, code_width = 33, note_width = 36;
    const Step& step = trace.recording.steps[index];
    const bool is_blamed = trace.finding.step > 0 && index == trace.opening;
    const std::string note =
        trace.note(index) + queue_after(trace, index) + (is_blamed ? " <-- look here" : "");
    const std::size_t code_room = is_first_time ? 3 * code_width : code_width;
    base::Strings source =
        base::wrap(base::shorten(source_of(trace.code, step), code_room), code_width);
    base::Strings notes =
        base::wrap(base::shorten(base::printable(note), 4 * note_width), note_width);
    source.resize(std::max(source.size(), notes.size()));
    notes.resize(source.size());
    for (std::size_t i = 0; i < source.size(); ++i) {
        std::string row = base::pad(i == 0 ? "line " + std::to_string(step.line) : "", line_width) +
                          base::pad(base::shorten(source[i], code_width), code_width + 2) +
                          base::shorten(notes[i], note_width);
        row.erase(row.find_last_not_of(' ') + 1);
        rows.push_back(is_blamed ? base::paint(base::Colour::yellow, row) : row);
    }
}

}  // namespace

base::Strings trace_table(const Trace& trace) {
    constexpr std::size_t first_rows = 24, last_rows = 10;
    const std::vector<std::size_t> shown = steps_to_show(trace);
    const auto is_near_the_opening = [&](std::size_t row) {
        return shown[row - 2] <= trace.opening && trace.opening <= shown[row + 3];
    };
    base::Strings rows;
    if (trace.folded > 0)
        rows.push_back("...      " + base::count_of(static_cast<long long>(trace.folded), "step") +
                       " before the search begins");
    std::set<std::size_t> written_out;
    bool is_folding = false;
    std::size_t last = 0;
    for (std::size_t row = 0; row < shown.size(); ++row) {
        if (shown.size() > most_rows && row >= first_rows && row + last_rows < shown.size() &&
            !is_near_the_opening(row)) {
            is_folding = true;
            continue;
        }
        if (is_folding)
            rows.push_back("...      " +
                           base::count_of(steps_between(trace, last, shown[row]), "step") +
                           " left out");
        is_folding = false;
        last = shown[row];
        add_row(trace, last, written_out.insert(trace.recording.steps[last].statement).second,
                rows);
    }
    return rows;
}

}  // namespace course
