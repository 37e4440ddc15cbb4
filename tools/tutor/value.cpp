#include "tutor/value.h"

#include <algorithm>
#include <charconv>
#include <map>

#include "base/text.h"

namespace tutor {
namespace {

using Kind = Value::Kind;

std::string take_text(std::string_view& note) {
    std::string text(note.substr(0, note.find('\t')));
    note.remove_prefix(std::min(note.size(), text.size() + 1));
    return text;
}

Value take_nested(std::string_view& note, int depth) {
    Value value;
    if (base::starts_with(note, ".")) value.field = take_text(note).substr(1);
    if (note.empty() || depth > 20 || !base::contains("iubcf\"?_&PLQKHSMTR", note.substr(0, 1))) {
        note = {};
        return value;
    }
    value.kind = static_cast<Kind>(note[0]);
    note.remove_prefix(1);
    const char* end = std::from_chars(note.data(), note.data() + note.size(), value.number).ptr;
    note.remove_prefix(end - note.data());
    if (base::starts_with(note, ":")) value.text = take_text(note).substr(1);
    if (value.is_container() || value.kind == Kind::tuple || value.kind == Kind::record) {
        while (!note.empty() && note[0] != ']') value.items.push_back(take_nested(note, depth + 1));
        if (!note.empty()) note.remove_prefix(1);
    }
    return value;
}

bool is_entry(const Value& item) {
    return item.kind == Kind::tuple && item.items.size() == 2;
}

std::string items_text(const Value& value, std::size_t width) {
    std::string text;
    for (const Value& item : value.items) {
        if (!text.empty()) text += ", ";
        if (text.size() > width) return text + "...";
        const std::size_t left = width - text.size();
        text += value.kind == Kind::map && is_entry(item)
                    ? to_text(item.items[0], left) + ": " + to_text(item.items[1], left)
                    : to_text(item, left);
    }
    return value.is_cut() ? text + ", ..." : text;
}

// The items of `a` that `b` has no match for.
std::vector<const Value*> missing_from(const Value& b, const Value& a) {
    std::map<std::string, int> stock;
    for (const Value& item : b.items) ++stock[to_text(item)];
    std::vector<const Value*> missing;
    for (const Value& item : a.items) {
        if (--stock[to_text(item)] < 0) missing.push_back(&item);
    }
    return missing;
}

// Says what a container gained or lost, if one phrase can.
void add_membership(const std::string& name, const Value& before, const Value& after,
                    base::Strings& phrases) {
    const long long growth = after.number - before.number;
    if (before.is_cut() || after.is_cut()) {
        if (growth == 0) return;
        phrases.push_back(name + " now holds " + base::with_commas(after.number));
        return;
    }
    const std::vector<const Value*> gained = missing_from(before, after);
    const std::vector<const Value*> lost = missing_from(after, before);
    if (after.kind == Kind::map && gained.size() == 1 && growth >= 0 && is_entry(*gained[0])) {
        const std::vector<Value>& entry = gained[0]->items;
        phrases.push_back(name + "[" + to_text(entry[0]) + "] = " + to_text(entry[1], 40));
        return;
    }
    if (gained.size() + lost.size() != 1) return;
    phrases.push_back(name + (lost.empty() ? " gains " : " loses ") +
                      to_text(*(lost.empty() ? gained : lost)[0], 40));
}

void add_differences(const std::string& name, const Value& before, const Value& after,
                     base::Strings& phrases) {
    if (before == after) return;
    constexpr std::size_t most_parts = 3;
    const bool same_shape = before.kind == after.kind && before.number == after.number &&
                            before.items.size() == after.items.size();
    base::Strings parts;
    if (same_shape && (after.kind == Kind::list || after.kind == Kind::record)) {
        for (std::size_t i = 0; i < after.items.size() && parts.size() <= most_parts; ++i) {
            const std::string& field = after.items[i].field;
            add_differences(name + (field.empty() ? "[" + std::to_string(i) + "]" : "." + field),
                            before.items[i], after.items[i], parts);
        }
        // One changed item of a list is a write to it. More are an assignment to the whole.
        const bool is_flat = !after.items.empty() && after.items[0].items.empty();
        if (parts.size() > (is_flat ? 1 : most_parts)) parts.clear();
    } else if (after.kind == Kind::string && before.text.size() == after.text.size() &&
               base::contains(name, "[")) {
        for (std::size_t i = 0; i < after.text.size(); ++i) {
            if (before.text[i] == after.text[i]) continue;
            parts.push_back(name + "[" + std::to_string(i) + "] = '" + after.text[i] + "'");
        }
        if (parts.size() > 1) parts.clear();
    } else if (after.is_container() && before.kind == after.kind) {
        add_membership(name, before, after, parts);
    }
    if (parts.empty()) parts.push_back(name + " = " + to_text(after, 40));
    phrases.insert(phrases.end(), parts.begin(), parts.end());
}

}  // namespace

bool Value::is_number() const {
    return kind == Kind::integer || kind == Kind::natural || kind == Kind::boolean ||
           kind == Kind::character;
}

bool Value::is_container() const {
    return kind == Kind::list || kind == Kind::queue || kind == Kind::stack || kind == Kind::heap ||
           kind == Kind::set || kind == Kind::map;
}

bool operator==(const Value& a, const Value& b) {
    return a.kind == b.kind && a.number == b.number && a.text == b.text && a.items == b.items;
}

Parts parts_of(const Value& value) {
    const bool is_group =
        value.kind == Kind::tuple || value.kind == Kind::record || value.kind == Kind::list;
    if (!is_group) return {value};
    Parts parts;
    for (const Value& item : value.items) {
        const Parts more = item.kind == Kind::list ? Parts{item} : parts_of(item);
        parts.insert(parts.end(), more.begin(), more.end());
    }
    return parts;
}

Value take_value(std::string_view& note) {
    return take_nested(note, 0);
}

std::string to_text(const Value& value, std::size_t width) {
    switch (value.kind) {
        case Kind::integer:
            return std::to_string(value.number);
        case Kind::natural:
            return std::to_string(static_cast<unsigned long long>(value.number));
        case Kind::boolean:
            return value.number != 0 ? "true" : "false";
        case Kind::character:
            return value.number < ' ' || value.number > '~'
                       ? std::to_string(value.number)
                       : std::string{'\'', static_cast<char>(value.number), '\''};
        case Kind::node:
        case Kind::real:
            return value.text;
        case Kind::string:
            return '"' + base::shorten(value.text, std::max<std::size_t>(width, 20)) + '"';
        case Kind::unset:
            return "?";
        case Kind::opaque:
        case Kind::alias:
            return "_";
        case Kind::tuple:
        case Kind::record:
            return "(" + items_text(value, width) + ")";
        default:
            return "{" + items_text(value, width) + "}";
    }
}

std::vector<std::string> differences(const std::string& name, const Value* before,
                                     const Value& after) {
    if (after.kind == Kind::opaque || after.kind == Kind::alias) return {};
    if (before == nullptr) return {name + " = " + to_text(after, 40)};
    base::Strings phrases;
    add_differences(name, *before, after, phrases);
    return phrases;
}

}  // namespace tutor
