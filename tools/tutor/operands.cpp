#include "tutor/operands.h"

#include <algorithm>

namespace tutor {

const Value* Operands::made(Value::Kind kind, long long number) const {
    return &made_.emplace_back(Value{kind, number, "", "", {}});
}

void Operands::apply_subscript(Operand& operand, const Value& index) const {
    const Value& list = *operand.value;
    const Value* found = nullptr;
    const bool is_string = list.kind == Value::Kind::string;
    if (list.kind == Value::Kind::map) {
        for (const Value& entry : list.items) {
            if (entry.items.size() == 2 && entry.items[0] == index) found = &entry.items[1];
        }
    } else if (index.is_number() && (is_string || list.kind == Value::Kind::list)) {
        const auto at = static_cast<std::size_t>(index.number);
        // A string may be read at its end.
        if (index.number < 0 || index.number >= list.number + (is_string ? 1 : 0)) {
            operand.missing = index.number;
            return;
        }
        if (at < list.text.size()) found = made(Value::Kind::character, list.text[at]);
        if (at < list.items.size()) found = &list.items[at];
    }
    operand.value = found;
}

Operand Operands::operand_at(std::size_t token) const {
    Operand operand;
    operand.span = {token, token + 1};
    if (!is_name(token) || is(token - 1, ". -> ::")) return operand;
    operand.variable = code_.variable_named(code_.tokens[token].text, token);
    if (operand.variable == none || code_.variables[operand.variable].token == token)
        return operand;
    const Value*& value = operand.value = state_.values[operand.variable].get();
    if (value != nullptr && value->kind == Value::Kind::alias) {
        operand.variable = value->number;
        value = state_.values.at(operand.variable).get();
    }
    bool has_field = false;
    for (std::size_t& end = operand.span.end;;) {
        const std::size_t open = is(end, ".") && is(end + 1, "at") ? end + 2 : end;
        if (is(end, "[") || open != end) {
            const Span inside = {open + 1, after(open) - 1};
            const Value* index = value_of(inside);
            if (index == nullptr) return {operand.span, none, {}, {}, nullptr, {}};
            if (!has_field) operand.indexes.push_back(*index);
            if (!has_field) operand.index_names.push_back(code_.text(inside));
            if (value != nullptr) apply_subscript(operand, *index);
            if (operand.missing) return operand;
            end = after(open);
            continue;
        }
        if (value == nullptr || !is(end, ".") || is(end + 2, "(")) return operand;
        const Value* whole = std::exchange(value, nullptr);
        for (std::size_t k = 0; k < whole->items.size(); ++k) {
            const bool is_pair = whole->kind == Value::Kind::tuple;
            if (is(end + 1, is_pair ? (k == 0 ? "first" : "second") : whole->items[k].field))
                value = &whole->items[k];
        }
        has_field = true;
        end += 2;
    }
}

std::vector<Operand> Operands::in(Span span) const {
    std::vector<Operand> operands;
    for (std::size_t i = span.begin; i < span.end; ++i) {
        if (Operand operand = operand_at(i); operand.variable != none)
            operands.push_back(std::move(operand));
    }
    return operands;
}

const Value* Operands::value_of(Span span) const {
    if (span.empty()) return nullptr;
    // The sign that is worked out last.
    for (const char* signs : {"+ -", "*"}) {
        std::size_t sign = none;
        for (std::size_t i = after(span.begin); i < span.end; i = after(i)) {
            if (is(i, signs)) sign = i;
        }
        if (sign == none) continue;
        const Value* a = value_of({span.begin, sign});
        const Value* b = value_of({sign + 1, span.end});
        const auto is_small = [](const Value* v) {
            return v && v->is_number() && std::llabs(v->number / 2) < 1LL << 30;
        };
        if (!is_small(a) || !is_small(b)) return nullptr;
        return made(Value::Kind::integer,
                    is(sign, "*") ? a->number * b->number
                                  : a->number + (is(sign, "+") ? b->number : -b->number));
    }
    const std::string& first = code_.tokens[span.begin].text;
    if (first == "(" && after(span.begin) == span.end)
        return value_of({span.begin + 1, span.end - 1});
    if (span.end == span.begin + 1 && first.size() < 10 &&
        first.find_first_not_of("0123456789") == std::string::npos)
        return made(Value::Kind::integer, std::stoll(first, nullptr, 0));
    const Operand operand = operand_at(span.begin);
    return operand.span.end == span.end && !operand.missing ? operand.value : nullptr;
}

const Step& state_for(const Code& code, const Recording& recording, std::size_t step) {
    const Step& now = recording.steps[step];
    const bool is_head =
        code.statements[now.statement].is_loop() || now.changes.empty() || step == 0;
    return is_head ? now : recording.steps[step - 1];
}

Span tokens_of(const Code& code, const Step& step) {
    const Statement& statement = code.statements[step.statement];
    if (step.kind == Step::Kind::gap || step.kind == Step::Kind::call) return {};
    return statement.children.empty() ? statement.tokens : statement.condition;
}

}  // namespace tutor
