// Follows a wrong value back to the step that gave it.
#include <algorithm>

#include "tutor/narration.h"
#include "tutor/operands.h"
#include "tutor/where/moments.h"

namespace tutor::where {
namespace {

std::string listed(Strings items) {
    const std::string last = items.back();
    items.pop_back();
    return items.empty() ? last : base::join(items, ", ") + " and " + last;
}

judge::Finding at_declaration(const Run& run, std::size_t variable, std::size_t step,
                              const std::string& story) {
    judge::Finding finding = run.at(step, story);
    finding.line = run.code.code.tokens[run.code.code.variables[variable].token].line;
    return finding;
}

// The `return` that the result comes from, looking through those that only hand on a call's.
std::size_t last_return(const Run& run) {
    std::size_t step = run.recording.steps.size() - 1;
    while (step > 0 && run.recording.steps[step].kind == Step::Kind::resume) --step;
    return run.code.is(run.statement(step).tokens.begin, "return") ? step : none;
}

std::string entry_text(const Value* list, int entry) {
    if (list == nullptr || entry >= checker::length(list->items) + checker::length(list->text))
        return "";
    return list->items.empty() ? std::string{'\'', list->text[entry], '\''}
                               : to_text(list->items[entry], 40);
}

// The first entry that is wrong, or -1 if no one entry is.
int wrong_entry(const Run& run) {
    const checker::Trial& trial = run.trial;
    if (run.checks.fault) return run.checks.fault(trial.input, trial.got, trial.right).entry;
    if (!trial.got.is<checker::Ints>()) return -1;
    const auto& got = trial.got.as<checker::Ints>();
    const auto& right = trial.right.as<checker::Ints>();
    const auto wrong = std::mismatch(got.begin(), got.end(), right.begin(), right.end()).first;
    return wrong == got.end() ? -1 : static_cast<int>(wrong - got.begin());
}

// A list of all the places, in the order that they were taken, is wrong because of a take or a
// push.
Moment early_push(const Run& run, std::size_t write, const std::string& text) {
    const Traffic& traffic = run.scene.traffic;
    const auto next = traffic.takes.upper_bound(write);
    if (next == traffic.takes.begin() || run.checks.moves != nullptr) return {};
    const Item& item = traffic.items[std::prev(next)->second];
    if (item.text != text || item.queue == none) return {};
    for (const Item& older : traffic.items) {
        if (!run.checks.fault && older.queue == item.queue && older.pushed < item.pushed &&
            older.taken > item.taken)
            return run.at(item.taken, "This line took " + text + ", though " + older.text +
                                          " had waited longer.");
    }
    if (!run.checks.fault) return {};
    return run.at(item.pushed, "This line queued " + text + ", which then went into the result. " +
                                   run.trial.fault);
}

// The last step before this one that changed what an operand of it stands for, or none.
std::size_t last_write(const Run& run, std::size_t step, const Operand& operand) {
    Step state = state_for(run.code.code, run.recording, step);
    while (step-- > 1) {
        const ValuePointer& earlier = run.recording.steps[step - 1].values[operand.variable];
        if (earlier == run.recording.steps[step].values[operand.variable]) continue;
        state.values[operand.variable] = earlier;
        const Operands then(run.code.code, state);
        const Value* value = then.value_of(operand.span);
        if (value == nullptr || *value != *operand.value) return step;
    }
    return none;
}

// The operand that a statement stores or returns unchanged, if it has that value.
std::optional<Operand> copied_by(const Run& run, std::size_t step, const Operands& operands,
                                 const std::string& text) {
    const SearchCode& code = run.code;
    const Statement& statement = run.statement(step);
    const bool is_turn =
        statement.kind == Kind::loop && run.recording.steps[step].kind == Step::Kind::turn;
    const Span span = is_turn ? statement.step : tokens_of(code.code, run.recording.steps[step]);
    for (const Operand& operand : operands.in(span)) {
        const std::size_t from = operand.span.begin, to = operand.span.end;
        const bool is_whole =
            (code.is(from - 1, "= return ? :") && (code.is(to, "; :") || to == span.end)) ||
            (code.is(from - 2, pushes) && code.is(to, ")")) ||
            (code.is(from - 1, ",") && code.is(to, ")") && code.search(span, "min max") != none);
        if (is_whole && operand.value && to_text(*operand.value, 40) == text) return operand;
    }
    return {};
}

// Goes back through the lines that only copy a value, to the one that worked it out. A first value
// that was never changed, and the "+ 1" that every search has, say nothing of what is wrong.
Moment origin_of(const Run& run, std::size_t use, const std::string& text) {
    const SearchCode& code = run.code;
    Moment origin;
    for (std::size_t step = use;;) {
        const Operands operands(code.code, run.recording.steps[step - 1]);
        const std::optional<Operand> source = copied_by(run, step, operands, text);
        const std::size_t write = source ? last_write(run, step, *source) : none;
        if (write == none) return origin;
        const std::string user = "line " + std::to_string(run.recording.steps[use].line);
        if (const Step& call = run.recording.steps[write]; call.kind == Step::Kind::call) {
            if (call.depth == 1 || !source->indexes.empty()) return origin;
            return run.at(write - 1, "This call passed " + text + " for " +
                                         code.text(source->span) + ", and " + user +
                                         " put that wrong value into the result.");
        }
        if (run.scene.traffic.takes.count(write) > 0) return origin;
        const Statement& writer = run.statement(write);
        const Span span = writer.is_loop() ? writer.step : writer.tokens;
        const bool is_new = run.recording.steps[write - 1].values[source->variable] == nullptr;
        if (writer.kind == Kind::range_loop || (writer.is_loop() && code.search(span, "=") == none))
            return origin;
        if (code.text({span.end - 3, span.end}) == "+ 1;" ||
            (is_new && (code.search(span, "( [") == none || !source->indexes.empty())))
            return {};
        origin =
            run.at(write, "The wrong value " + text + ", which " + user +
                              " put into the result, comes from here. " + story_of(run, write, {}));
        step = write;
    }
}

// No line that changes the result has run. This finds the last test that stood in the way of one.
Moment kept_from_running(const Run& run, std::size_t result) {
    const SearchCode& code = run.code;
    const std::vector<std::size_t> uses = code.uses(code.code.variables[result]);
    const auto use = std::find_if(uses.begin(), uses.end(),
                                  [&](std::size_t each) { return code.is_written(each); });
    if (use == uses.end()) return {};
    const Statement& write = *code.statement_at(*use);
    std::size_t last = none;
    for (std::size_t step = 0; step < run.recording.steps.size(); ++step) {
        const Statement& each = run.statement(step);
        if (&each == &write) return {};
        const Statement* loop = code.loop_around(each);
        const bool skips = each.kind == Kind::branch && each.tokens.end <= *use && loop &&
                           loop->tokens.holds(*use) &&
                           code.search(each.tokens, "continue break") != none;
        const bool is_in_the_way =
            run.recording.steps[step].held == skips && (skips || each.tokens.holds(*use));
        if (is_in_the_way && (last == none || each.tokens.begin > run.statement(last).tokens.begin))
            last = step;
    }
    // A loop over all of something rightly does nothing when that is empty.
    if (last == none || (run.statement(last).is_loop() && !code.is_open_ended(run.statement(last))))
        return {};
    return run.at(last, "Line " + std::to_string(write.line) +
                            " never ran, because of this test. " + story_of(run, last, {}));
}

Moment write_of_entry(const Run& run, std::size_t list, std::size_t end) {
    const std::vector<Step>& steps = run.recording.steps;
    const int entry = wrong_entry(run);
    const std::string name = run.code.code.variables[list].name;
    const std::string text = entry == -1 ? "" : entry_text(steps[end].values[list].get(), entry);
    for (std::size_t step = end; step > 0; --step) {
        const Value* now = steps[step].values[list].get();
        const Value* before = steps[step - 1].values[list].get();
        // Turning a list round makes no entry of it.
        if (now == before ||
            run.code.search(tokens_of(run.code.code, steps[step]), "reverse") != none)
            continue;
        if (text.empty()) {
            if (!run.checks.fault || run.trial.got.length() <= run.trial.right.length() ||
                run.trial.right.length() == 0)
                return {};
            return run.at(step, "This line made " + name + " longer than a right result is: " +
                                    base::count_of(now->number, "entry", "entries") + ", not " +
                                    std::to_string(run.trial.right.length()) + '.');
        }
        if (entry_text(now, entry) == entry_text(before, entry)) continue;
        if (Moment push = early_push(run, step, text)) return push;
        if (Moment origin = run.checks.fault ? Moment{} : origin_of(run, step, text)) return origin;
        const bool is_first_value = before == nullptr;
        if (is_first_value && text == "-1") return {};  // It is a later write that is missing.
        return run.at(step, "This line gave " + name + '[' + std::to_string(entry) +
                                "] the value " + text + ", which is wrong" +
                                (is_first_value ? ". No later line changed it." : "."));
    }
    return {};
}

// The write at which a count passes the right result, or else its last.
Moment write_of_count(const Run& run, std::size_t count, std::size_t end) {
    const long long right = *run.trial.right.number();
    const std::string name = run.code.code.variables[count].name;
    Moment last;
    for (std::size_t step = 1; step < end && right >= 0; ++step) {
        for (const Change& change : run.recording.steps[step].changes) {
            if (change.variable != count || change.before == nullptr) continue;
            const bool is_past =
                change.after->number > right && change.after->number <= run.trial.got.number();
            last =
                run.at(step, "This line made " + name + ' ' + to_text(*change.after) +
                                 (is_past ? ", which is already more than the right "
                                          : ", and nothing changed it again. It should come to ") +
                                 std::to_string(right) + '.');
            if (is_past) return origin_of(run, step, to_text(*change.after)).value_or(*last);
        }
    }
    return last;
}

// A return is to blame if it works the result out, or if there was nothing to find. If it gives a
// fixed value, then so is the test that chose it.
Moment wrong_return(const Run& run, std::size_t end) {
    const SearchCode& code = run.code;
    const Statement& statement = run.statement(end);
    const Span value = {statement.tokens.begin + 2, statement.tokens.end};
    const Statement* test = code.parent(statement);
    if (test->kind == Kind::block && test->parent != none) test = code.parent(*test);
    bool is_to_blame = run.trial.right.length() == 0;
    if (Operands(code.code, run.recording.steps[end]).in(statement.tokens).empty()) {
        if (&run.statement(end - 1) == test && test->kind == Kind::branch)
            return run.at(end - 1, "This test led to the wrong result, which line " +
                                       std::to_string(statement.line) + " returned. " +
                                       story_of(run, end - 1, {}));
        is_to_blame = is_to_blame || run.trial.right.number() == -1 || test->parent != none;
    } else if (returned_variable(run) == none) {
        is_to_blame = code.find(value, "+ - * /") != value.end && code.search(value, "?") == none &&
                      !base::ends_with(code.text(value), "+ 1;");
    }
    if (!is_to_blame) return {};
    return run.at(end, std::string(base::trim("This line returned the wrong result. " +
                                              story_of(run, end, statement.tokens))));
}

}  // namespace

std::size_t returned_variable(const Run& run) {
    const std::size_t end = last_return(run);
    if (end == none) return none;
    const std::size_t name = run.statement(end).tokens.begin + 1;
    if (!run.code.variable(name) || !run.code.is(name + 1, ";")) return none;
    return run.code.variable(name) - run.code.code.variables.data();
}

Moment wrong_write(const Run& run) {
    const std::size_t end = last_return(run);
    if (end == none) return {};
    const std::size_t result = returned_variable(run);
    if (result != none) {
        if (Moment write = run.trial.got.number() ? write_of_count(run, result, end)
                                                  : write_of_entry(run, result, end))
            return write;
        if (Moment test = kept_from_running(run, result)) return test;
    }
    if (Moment origin = result == none || run.trial.got.number()
                            ? origin_of(run, end, run.trial.outcome.text)
                            : Moment{})
        return origin;
    return wrong_return(run, end);
}

Moment stale_value(const Run& run, bool follows_other_calls) {
    const Code& code = run.code.code;
    const std::vector<Step>& steps = run.recording.steps;
    Step at_first;
    at_first.values = run.recording.first_values;
    std::set<std::size_t> renewed;
    for (std::size_t step = 1; step < steps.size(); ++step) {
        const Operands operands(code, state_for(code, run.recording, step));
        for (const Operand& operand : operands.in(tokens_of(code, steps[step]))) {
            if (operand.value == nullptr || operand.missing || run.code.is(operand.span.end, "=") ||
                run.code.is(operand.span.begin - 1, ">> &"))
                continue;
            const std::string read =
                "Line " + std::to_string(steps[step].line) + " read " + code.text(operand.span);
            if (operand.value->kind == Value::Kind::unset)
                return at_declaration(run, operand.variable, step,
                                      read + " before it had been given a value.");
            const Variable& variable = code.variables[operand.variable];
            const bool outlives = variable.is_static || variable.kind == Variable::Kind::global;
            if (!follows_other_calls || !outlives || renewed.count(operand.variable) > 0 ||
                run.code.is(operand.span.end + 1, "assign clear") ||
                run.code.search(tokens_of(code, steps[step]), "memset fill") != none)
                continue;
            Step fresh = state_for(code, run.recording, step);
            fresh.values[operand.variable] = at_first.values[operand.variable];
            const Operands afresh(code, fresh);
            if (const Value* then = afresh.value_of(operand.span);
                then != nullptr && *then != *operand.value)
                return at_declaration(run, operand.variable, step,
                                      read + ", which was still " + to_text(*operand.value, 30) +
                                          " from the call before.");
        }
        for (const Change& change : steps[step].changes) {
            if (change.before != nullptr &&
                (!change.after->is_container() || !run.code.loop_around(run.statement(step)))) {
                const bool is_whole =
                    run.code.search(tokens_of(code, steps[step]), "[ push insert") == none;
                if (is_whole) renewed.insert(change.variable);
            }
        }
    }
    return {};
}

Moment endless_loop(const Recorded& run) {
    const std::vector<Step>& steps = run.recording.steps;
    const std::size_t tail = after_last_gap(run.recording);
    // The outermost loop that turns again, among the last steps.
    std::size_t loop = none;
    for (std::size_t step = tail; step < steps.size() && tail > 0; ++step) {
        if (steps[step].kind != Step::Kind::turn || !run.code.is_open_ended(run.statement(step)))
            continue;
        if (loop == none || std::pair(steps[step].depth, steps[step].statement) <=
                                std::pair(steps[loop].depth, steps[loop].statement))
            loop = step;
    }
    if (loop == none || !run.recording.reached_limit) return {};
    return run.at(loop, "This loop was still turning after three million steps. " +
                            story_of(run, loop, run.statement(loop).condition));
}

std::string story_of(const Recorded& run, std::size_t step, Span blamed) {
    const Code& code = run.code.code;
    const Step& now = run.recording.steps[step];
    // The values in the one test that is to blame, or else those in the statement.
    Span span = tokens_of(code, now);
    for (const Span test : now.held ? run.code.tests_in(span) : Spans{}) {
        if (test.begin <= blamed.begin && blamed.end <= test.end) span = test;
    }
    Strings facts = operands_in(code, state_for(code, run.recording, step), span, Tense::past);
    facts.resize(std::min<std::size_t>(facts.size(), 3));
    std::string story = facts.empty() ? "" : "At that moment " + listed(facts) + '.';
    if (now.held && run.statement(step).kind != Kind::range_loop)
        story += std::string(" The condition was ") + (*now.held ? "true." : "false.");
    if (const Strings changes = changes_in(code, now);
        !changes.empty() && !run.statement(step).is_loop())
        story += " It had this effect: " + base::shorten(base::join(changes, "; "), 70) + '.';
    return std::string(base::trim(story));
}

}  // namespace tutor::where
