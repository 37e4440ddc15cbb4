// Variables of the wrong type or size, or with the wrong first value.
#include <cstdlib>

#include "tutor/where/edit.h"

namespace tutor::where {
namespace {

class Declarations : Analysis {
public:
    Declarations(const Analysis& analysis, Edits& edits) : Analysis(analysis), edits_(edits) {}

    void change(const Variable& each) {
        if (each.function != none && code.functions[each.function].name == "main") return;
        change_reference(each);
        widen(each);
        if (each.kind == Variable::Kind::parameter || each.kind == Variable::Kind::field) return;
        give_first_value(each);
        change_blank(each);
        change_queue(each);
        change_steps(each);
        drop_size(each);
        store_by_vertex(each);
        exchange_with_last(each);
        const Variable* hidden = nullptr;
        for (const Variable* other : visible(each.declaration.begin)) {
            if (other->name == each.name && is(each.token + 1, "=")) hidden = other;
        }
        if (hidden) add(mistake::shadowed_variable, 2, each, {{each.type_tokens, ""}}, true);
    }

private:
    void add(const char* cause, int rank, const Variable& blamed, const Patches& patches,
             bool own_copy = false) {
        edits_.push_back({cause, rank, patches, {blamed.token, blamed.token + 1}, own_copy});
    }

    void change_reference(const Variable& each) {
        const Span last = {each.type_tokens.end - 1, each.type_tokens.end};
        if (each.type_tokens.empty() || each.dimensions > 0) return;
        if (each.is_reference) {
            if (!each.initial.empty() && is(last.end, "&"))
                add(mistake::dangling_reference, 3, each, {{{last.end, last.end + 1}, ""}}, true);
            return;
        }
        const bool is_big = is_container(type_of(each));
        const bool is_copy = each.kind == Variable::Kind::parameter || is(each.token + 1, ":") ||
                             (is_big && is(each.token + 1, "=") && variable(each.initial.begin));
        if (is_copy && (is_big || is_changed(each))) {
            add(is_changed(each) ? mistake::changes_a_copy : mistake::copies_at_every_step,
                is_changed(each) ? 1 : 4, each, {{last, text(last) + '&'}}, true);
        }
    }

    // push_back() adds after the entries that a vector was made with.
    void drop_size(const Variable& list) {
        if (is(list.token + 1, "(") && call_on(list, "push_back emplace_back", list.scope) != none)
            add(mistake::sized_then_pushed, 1, list, {{list.initial, ""}}, true);
    }

    // Appending, where each entry has a place of its own.
    void store_by_vertex(const Variable& list) {
        const std::size_t push = call_on(list, "push_back", list.scope);
        if (type_of(list) != "vector<int>" || !list.initial.empty() || push == none ||
            list.function == none || code.functions[list.function].parameters.empty())
            return;
        const std::string size =
            code.variables[code.functions[list.function].parameters[0]].name + ".size()";
        const Span call = terms_from(push)[1];
        for (const Variable* vertex : visible(push)) {
            if (type_of(*vertex) != "int" || search(vertex->initial, "front") == none) continue;
            const Patches patches = {
                {{list.token, list.token + 1}, list.name + '(' + size + ", -1)"},
                {call, list.name + '[' + vertex->name + "] = " + text(inside(push + 3))}};
            return edits_.push_back({mistake::indexed_by_visit, 4, patches, call, true});
        }
    }

    // Two names that are declared side by side may each have the other's value.
    void exchange_with_last(const Variable& second) {
        if (&second == code.variables.data()) return;
        const Variable& first = *(&second - 1);
        const Span a = {first.token, first.token + 1};
        const Span b = {second.token, second.token + 1};
        if (first.kind != second.kind || type_of(first) != type_of(second) || first.initial.empty())
            return;
        if (is(a.end, ",") && a.end + 1 == b.begin) {
            add(mistake::swapped_values, 3, first, {{a, second.name}, {b, first.name}}, true);
            edits_.back().subject = quoted(a) + " and " + quoted(b);
        } else if (type_of(first) == "int" && is(a.end, "=") && is(b.end, "=") &&
                   first.initial.end + 4 > b.begin && makes_sense(second.initial, a.begin) &&
                   variable(first.initial.begin)) {
            add(mistake::swapped_values, 3, first,
                {{first.initial, text(second.initial)}, {second.initial, text(first.initial)}});
            edits_.back().subject = quoted(a) + " and " + quoted(b);
        }
    }

    void widen(const Variable& each) {
        const bool counts_far =
            each.function != none && search(code.functions[each.function].head, "long") != none;
        Patches patches;
        for (std::size_t i = each.type_tokens.begin; i < std::max(each.token, each.initial.end);
             ++i) {
            if (!is(i, "short char unsigned signed float double int8_t uint8_t int16_t uint16_t") &&
                !(counts_far && is(i, "int")))
                continue;
            const std::size_t from = is(i - 1, "::") ? i - 2 : i;
            while (is(i + 1, "short char int long")) ++i;
            patches.push_back({{from, i + 1}, counts_far ? "long long" : "int"});
        }
        if (!patches.empty() && each.kind != Variable::Kind::parameter)
            add(mistake::narrow_integer, is_container(type_of(each)) ? 4 : 5, each, patches, true);
    }

    void give_first_value(const Variable& each) {
        const Span name = {each.token, each.token + 1};
        const std::string type = text(each.type_tokens);
        if (is(each.initial.begin, "new") && is(each.initial.end - 1, "]"))
            add(mistake::uninitialised, 1, each, {{each.initial, text(each.initial) + "()"}}, true);
        if (each.kind != Variable::Kind::local || is(name.end, ": ]") || is(name.begin - 1, "["))
            return;
        if (each.dimensions == 1 && each.initial.end - each.initial.begin <= 4 &&
            is(name.begin - 1, word(each.type_tokens.end - 1)) && !inside(name.end).empty()) {
            for (const char* value : {"0", "-1"}) {
                add(each.initial.empty() ? mistake::uninitialised : mistake::wrong_first_value, 1,
                    each,
                    {{each.declaration, "std::vector<" + type + "> " + each.name + '(' +
                                            text(inside(name.end)) + ", " + value + ')'}},
                    true);
            }
        }
        if (!each.initial.empty()) return;
        if (each.dimensions > 1) {
            const Span last = {each.declaration.end - 1, each.declaration.end};
            add(mistake::uninitialised, 1, each, {{last, text(last) + " = {}"}}, true);
        } else if (is_one_of(type_of(each), "int bool")) {
            add(mistake::uninitialised, 1, each, {{name, each.name + " = 0"}}, true);
        }
    }

    // The value that stands for "not yet", both where it is set and where it is tested.
    void change_blank(const Variable& table) {
        if (!base::starts_with(type_of(table), "vector<") || !is(table.initial.end - 1, ")") ||
            blank(table) == "-1" || base::contains(type_of(table), "bool"))
            return;
        std::size_t close = table.initial.end - 1;
        while (is(close - 1, ")") && search(inside(code.tokens[close].partner), "vector") != none)
            --close;
        const Spans arguments = split(inside(code.tokens[close].partner), ",");
        if (arguments.empty() || (arguments.size() == 1 && close + 1 == table.initial.end &&
                                  type_of(table) != "vector<int>"))
            return;
        Patches patches = {{arguments.back(), "-1"}};
        if (arguments.size() == 1) patches[0].text = text(arguments[0]) + ", -1";
        add(mistake::wrong_first_value, 2, table, patches);
        for (const std::size_t i : uses(table)) {
            const std::size_t sign = terms_from(i).back().end;
            if (is(sign, "== !=") && word(sign + 1) == blank(table))
                patches.push_back({{sign + 1, sign + 2}, "-1"});
        }
        add(mistake::wrong_first_value, 2, table, patches);
    }

    void change_queue(const Variable& queue) {
        const std::size_t kind = search(queue.type_tokens, "stack priority_queue deque");
        Patches patches;
        for (const std::size_t i : uses(queue)) {
            if (is(i + 2, "top back")) patches.push_back({{i + 2, i + 3}, "front"});
            if (is(i + 2, "pop_back")) patches.push_back({{i + 2, i + 3}, "pop_front"});
            const Statement* loop = statement_at(i);
            if (!is(i + 2, "size") || !loop || loop->init.empty() || !loop->condition.holds(i) ||
                call_on(queue, "pop pop_front push push_back", loop->tokens) == none)
                continue;
            const Span size = terms_from(i).back();
            edits_.push_back({mistake::moving_round_size,
                              1,
                              {{loop->init, text(loop->init) + ", round_size = " + text(size)},
                               {size, "round_size"}},
                              size});
        }
        if (kind == none || patches.empty()) return;
        if (is(kind, "deque")) {
            edits_.push_back({mistake::wrong_end, 1, patches, patches[0].span});
            return;
        }
        const std::string item = text({kind + 2, queue.type_tokens.end});
        if (is(kind, "priority_queue") && base::ends_with(item, ">")) {
            const std::string bare = item.substr(0, item.size() - 1);
            add(mistake::wrong_end, 2, queue,
                {{{kind + 2, queue.type_tokens.end},
                  bare + ", std::vector<" + bare + ">, std::greater<>>"}},
                true);
        }
        patches.push_back({{kind, kind + 1}, "queue"});
        add(mistake::stack_for_queue, 1, queue, patches, true);
    }

    // A table of steps on a grid, in which the moves up and down, or left and right, must cancel.
    void change_steps(const Variable& table) {
        if (!is(table.initial.begin, "{")) return;
        Spans numbers;
        std::vector<int> values;
        int sum = 0;
        for (std::size_t i = table.initial.begin; i < table.initial.end; ++i) {
            if (code.tokens[i].kind != Token::Kind::number) continue;
            if (!is(i, "0 1")) return;
            numbers.push_back({i - is(i - 1, "-"), i + 1});
            values.push_back(std::atoi(text(numbers.back()).c_str()));
            sum += values.back();
        }
        if (values.size() < 4) return;
        for (std::size_t k = 0; k < values.size() && sum != 0; ++k) {
            if (std::abs(values[k] - sum) <= 1)
                add(mistake::missing_direction, 1, table,
                    {{numbers[k], std::to_string(values[k] - sum)}}, true);
        }
        if (values.size() == 4 && !first_steps_.empty()) {
            Patches patches;
            int sign = -1;
            for (std::size_t k = 0; k < 4; ++k) {
                const int step = first_steps_[k] != 0 ? 0 : sign = -sign;
                if (step != values[k]) patches.push_back({numbers[k], std::to_string(step)});
                sum += (values[k] == 0) == (first_steps_[k] == 0) ? 100 : 0;
            }
            if (sum > 50) add(mistake::missing_direction, 2, table, patches, true);
        }
        first_steps_ = values;
    }

    Edits& edits_;
    std::vector<int> first_steps_;  // of the table before, which this one may be out of step with
};

}  // namespace

void change_declarations(const Analysis& analysis, Edits& edits) {
    Declarations declarations(analysis, edits);
    for (const Variable& each : analysis.code.variables) declarations.change(each);
}

}  // namespace tutor::where
