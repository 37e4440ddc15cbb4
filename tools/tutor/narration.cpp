#include "tutor/narration.h"

#include <algorithm>
#include <optional>

#include "base/text.h"
#include "tutor/operands.h"

namespace tutor {
namespace {

// The first step brings in the input and every global. Only what can change is news.
Step without_constants(const Code& code, Step step) {
    const auto is_constant = [&](const Change& change) {
        return base::contains(code.text(code.variables[change.variable].declaration), "const");
    };
    step.changes.erase(std::remove_if(step.changes.begin(), step.changes.end(), is_constant),
                       step.changes.end());
    return step;
}

}  // namespace

base::Strings operands_in(const Code& code, const Step& state, Span span, Tense tense) {
    const std::string was = tense == Tense::past ? " was " : " is ";
    const std::string has = tense == Tense::past ? " had " : " has ";
    const Syntax syntax(code);
    const Operands operands(code, state);
    base::Strings phrases;
    for (const Operand& operand : operands.in(span)) {
        const Value* value = operand.value;
        if (value == nullptr || syntax.is(operand.span.end, "=")) continue;
        std::string phrase = code.text(operand.span);
        if (operand.missing) {
            phrase += has + "no [" + std::to_string(*operand.missing) + "] (its size" + was +
                      std::to_string(value->number) + ')';
        } else if (value->kind == Value::Kind::unset) {
            phrase += has + "no value";
        } else if (!value->is_container() && value->kind != Value::Kind::opaque) {
            phrase += was + to_text(*value, 30);
        } else if (value->is_container() && syntax.is(operand.span.end + 1, "empty size")) {
            phrase += value->number == 0 ? was + "empty"
                                         : has + base::count_of(value->number, "entry", "entries");
        } else if (value->is_container() && syntax.is(operand.span.end + 1, "front back top pop")) {
            phrase += was + (value->number == 0 ? "empty" : to_text(*value, 30));
        } else {
            continue;
        }
        if (std::count(phrases.begin(), phrases.end(), phrase) == 0) phrases.push_back(phrase);
    }
    return phrases;
}

std::string narrate(const Code& code, const Recording& recording, std::size_t step) {
    const Step& now = recording.steps[step];
    const Statement& statement = code.statements[now.statement];
    if (now.kind == Step::Kind::gap) {
        return base::count_of(now.skipped, "step") + " went by here unrecorded";
    }
    base::Strings phrases =
        changes_in(code, now.depth == 1 && step == 0 ? without_constants(code, now) : now);
    if (now.kind == Step::Kind::call) {
        const std::string& name = code.functions[statement.function].name;
        return (name.empty() ? "the lambda" : name) + " starts" +
               (phrases.empty() ? "" : " with ") + base::join(phrases, ", ");
    }
    if (!now.printed.empty()) {
        phrases.push_back(
            "prints " +
            base::shorten(base::replace_all(std::string(base::trim(now.printed)), "\n", " / "),
                          60));
    }
    const bool returns = code.tokens[statement.tokens.begin].text == "return";
    const bool is_test = now.held && (statement.kind == Statement::Kind::branch || !*now.held);
    if (is_test) {
        phrases.push_back(statement.is_loop() ? "the loop ends" : *now.held ? "true" : "false");
    }
    std::string given;
    if (is_test || returns || phrases.empty())
        given = base::join(operands_in(code, state_for(code, recording, step), tokens_of(code, now),
                                       Tense::present),
                           ", ");
    if (phrases.empty()) return given;
    return base::join(phrases, "; ") + (given.empty() ? "" : ": " + given);
}

}  // namespace tutor
