#include "tutor/narration.h"

#include <algorithm>
#include <optional>

#include "base/text.h"
#include "tutor/declarations.h"

namespace tutor {
namespace {

// Works out names, fields and plain subscripts from the recorded values. It runs no code.
class Operands : Syntax {
public:
    Operands(const Code& code, const Step& state, Tense tense)
        : Syntax(code), code_(code), state_(state), is_past_(tense == Tense::past) {}

    base::Strings in(Span span) {
        for (std::size_t i = span.begin; i < span.end; ++i) {
            std::size_t end = i;
            const std::optional<Value> value = is(i - 1, ". -> ::") ? std::nullopt : operand(end);
            if (!value || is(end, "=")) continue;
            const std::string name = code_.text({i, end});
            const bool is_plain = !value->is_container() && value->kind != Value::Kind::opaque;
            if (value->kind == Value::Kind::unset) {
                add(name + has() + "no value");
            } else if (is_plain) {
                add(name + was() + to_text(*value, 30));
            }
            if (value->is_container() && is(end + 1, "empty size front back top pop")) {
                add(name + (value->number == 0
                                ? was() + "empty"
                                : has() + base::count_of(value->number, "entry", "entries")));
            }
        }
        return phrases_;
    }

private:
    std::string was() const { return is_past_ ? " was " : " is "; }
    std::string has() const { return is_past_ ? " had " : " has "; }

    void add(const std::string& phrase) {
        if (std::count(phrases_.begin(), phrases_.end(), phrase) == 0) phrases_.push_back(phrase);
    }

    // Reads from token `i` for as long as the value is known, and moves `i` past what it read.
    std::optional<Value> operand(std::size_t& i) {
        const std::size_t start = i;
        const std::size_t variable =
            is_name(i) ? code_.variable_named(code_.tokens[i].text, i) : none;
        const Value* value = variable == none ? nullptr : state_.values[variable].get();
        if (value != nullptr && value->kind == Value::Kind::alias) {
            value = state_.values.at(value->number).get();
        }
        if (value == nullptr || code_.variables[variable].token == i) return {};
        for (++i; is(i, "["); i = after(i)) {
            const std::optional<long long> index = subscript({i + 1, after(i) - 1});
            const bool is_string = value->kind == Value::Kind::string;
            if (!index || (!is_string && value->kind != Value::Kind::list)) return {};
            const long long size =
                is_string ? static_cast<long long>(value->text.size()) : value->number;
            if (*index < 0 || *index >= size) {
                add(code_.text({start, i}) + has() + "no [" + std::to_string(*index) +
                    "] (its size" + was() + std::to_string(size) + ")");
                return {};
            }
            if (is_string) {
                i = after(i);
                return Value{Value::Kind::character, value->text[*index], "", "", {}};
            }
            if (static_cast<std::size_t>(*index) >= value->items.size()) return {};
            value = &value->items[*index];
        }
        for (std::size_t k = 0; is(i, ".") && is_name(i + 1) && k < value->items.size(); ++k) {
            const bool is_pair = value->kind == Value::Kind::tuple;
            if (!is(i + 1, is_pair ? (k == 0 ? "first" : "second") : value->items[k].field))
                continue;
            i += 2;
            return value->items[k];
        }
        return *value;
    }

    std::optional<long long> subscript(Span span) {
        const Token& token = code_.tokens[span.begin];
        if (span.end == span.begin + 1 && token.text.size() == 1 &&
            token.kind == Token::Kind::number) {
            return token.text[0] - '0';
        }
        const std::optional<Value> value = operand(span.begin);
        if (!value || !value->is_number() || span.begin != span.end) return {};
        return value->number;
    }

    const Code& code_;
    const Step& state_;
    bool is_past_;
    base::Strings phrases_;
};

// The first step brings in the input and every global. Only what can change is news.
Step without_constants(const Code& code, Step step) {
    const auto is_constant = [&](const Change& change) {
        return base::contains(code.text(code.variables[change.variable].declaration), "const");
    };
    step.changes.erase(std::remove_if(step.changes.begin(), step.changes.end(), is_constant),
                       step.changes.end());
    return step;
}

// What the step had to work with: "next is 4, dist has no [4] (its size is 4)".
std::string operands(const Code& code, const Recording& recording, std::size_t step) {
    const Step& now = recording.steps[step];
    const Statement& statement = code.statements[now.statement];
    if (statement.kind == Statement::Kind::block || now.kind == Step::Kind::gap) return "";
    // The head of a loop is tested after its own change. Elsewhere the changes come last.
    const bool is_head = statement.is_loop() || now.changes.empty() || step == 0;
    const Span span = statement.children.empty() ? statement.tokens : statement.condition;
    return base::join(
        operands_in(code, is_head ? now : recording.steps[step - 1], span, Tense::present), ", ");
}

}  // namespace

base::Strings operands_in(const Code& code, const Step& state, Span span, Tense tense) {
    return Operands(code, state, tense).in(span);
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
    std::string given =
        is_test || returns || phrases.empty() ? operands(code, recording, step) : "";
    if (phrases.empty()) return given;
    return base::join(phrases, "; ") + (given.empty() ? "" : ": " + given);
}

}  // namespace tutor
