#include "tutor/where/search_code.h"

#include <algorithm>

namespace tutor::where {

Test comparison(const std::string& a, const std::string& sign, const std::string& b) {
    const std::string opposite = sign == "=="   ? "!="
                                 : sign == "!=" ? "=="
                                 : sign == "<"  ? ">="
                                 : sign == ">"  ? "<="
                                                : "<";
    return {a + ' ' + sign + ' ' + b, a + ' ' + opposite + ' ' + b};
}

std::string as_one_value(const Strings& parts) {
    return parts.size() == 1 ? parts[0] : '{' + base::join(parts, ", ") + '}';
}

Spans SearchCode::fields_in(Span arguments) const {
    Spans fields;
    for (const Span item : split(arguments, ",")) {
        const std::size_t open = find(item, "{ (");
        const bool is_group = open < item.end && after(open) == item.end && !variable(item.begin) &&
                              !inside(open).empty();
        for (const Span field : is_group ? fields_in(inside(open)) : Spans{item})
            fields.push_back(field);
    }
    return fields;
}

Key SearchCode::key_in(Span arguments) const {
    Key key;
    for (const Span field : fields_in(arguments)) {
        if (key.parts.empty())
            key.type = terms_from(field.begin).back().end == field.end ? type_of(field) : "int";
        key.parts.push_back(text(field));
    }
    return key;
}

Key SearchCode::taken_at(std::size_t token) const {
    Key key;
    for (const Variable* each : visible(token)) {
        if (search(each->initial, "front top back") == none) continue;
        if (key.parts.empty()) key.type = type_of(*each);
        key.parts.push_back(each->name);
    }
    return key;
}

std::string SearchCode::member(const Variable& table, Key key) const {
    const bool of_pairs =
        base::contains(type_of(table), "<pair") && !base::contains(key.type, "pair");
    key.parts.resize(std::min<std::size_t>(key.parts.size(), of_pairs ? 2 : 1));
    return as_one_value(key.parts);
}

std::pair<std::string, std::string> SearchCode::entry(const Variable& table, Key key) const {
    std::string kind = type_of(table);
    if (key.parts.empty() || !is_container(kind) || is_queue(table)) return {};
    if (is_keyed(kind)) {
        if (base::contains(kind, "set<")) return {};
        return {table.name + '[' + member(table, key) + ']', element_of(kind)};
    }
    if (base::starts_with(key.type, "pair"))
        key.parts = {key.parts[0] + ".first", key.parts[0] + ".second"};
    std::string written = table.name;
    for (std::size_t k = 0; is_container(kind) || kind == "string"; ++k) {
        if (k == key.parts.size() || key.type == "string") return {};
        written += '[' + key.parts[k] + ']';
        kind = element_of(kind);
    }
    return {written, kind};
}

bool SearchCode::is_queue(const Variable& each) const {
    return call_on(each, "front top pop pop_front pop_back", each.scope) != none;
}

bool SearchCode::is_constant(const Variable& each) const {
    return base::starts_with(each.type, "const");
}

Test SearchCode::is_marked(const Variable& table, const Key& key) const {
    if (is_keyed(type_of(table))) {
        const std::string count = table.name + ".count(" + member(table, key) + ')';
        return {count, '!' + count};
    }
    const auto [written, kind] = entry(table, key);
    if (written.empty()) return {};
    return kind == "bool" ? Test{written, '!' + written} : comparison(written, "!=", blank(table));
}

std::size_t SearchCode::pushed_by(const Statement& each) const {
    if (each.kind != Kind::expression || !variable(each.tokens.begin)) return none;
    const std::size_t last = terms_from(each.tokens.begin).back().end - 1;
    const std::size_t open = is(last, ")") ? code.tokens[last].partner : none;
    return open != none && is(open - 1, pushes) && !inside(open).empty() ? open : none;
}

bool SearchCode::is_written(std::size_t use) const {
    const Span term = terms_from(use).back();
    return is(use - 1, "++ --") || is(term.end, "= += -= |= *= ++ --") ||
           search(term, "insert emplace erase push_back") != none;
}

bool SearchCode::is_open_ended(const Statement& each) const {
    if (!each.is_loop() || each.kind == Kind::range_loop) return false;
    if (!is(each.tokens.begin, "for") || each.condition.empty() || each.step.empty() ||
        search(each.step, "++ -- += -=") == none)
        return true;
    // A counted loop is one too, if its body can move the end.
    for (std::size_t i = each.condition.begin; i < each.condition.end; ++i) {
        if (!variable(i) || each.init.holds(variable(i)->token)) continue;
        for (const std::size_t use : uses(*variable(i))) {
            if (use > each.step.end && each.tokens.holds(use) &&
                (is(use + 1, "= += ++") || is(use + 2, pushes)))
                return true;
        }
    }
    return false;
}

const Statement* SearchCode::search_around(std::size_t token) const {
    const Statement* found = nullptr;
    for (const Statement* each = statement_at(token); each; each = parent(*each)) {
        if (is_open_ended(*each)) found = each;
    }
    return found;
}

Strings SearchCode::results(const Statement& inner) const {
    const Span head = code.functions[inner.function].head;
    const Span type = {head.begin, find(head, "(")};
    if (search(type, "vector string") != none) return {"{}"};
    return search(type, "bool") != none ? Strings{"false", "true"} : Strings{"-1", "0", "1"};
}

Span SearchCode::end_of(const Statement& each) const {
    const std::size_t last = each.tokens.end - 1;
    return is(last, "}") ? Span{last, last + 1} : each.tokens;
}

}  // namespace tutor::where
