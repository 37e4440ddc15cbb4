#include "tutor/where/analysis.h"

#include <algorithm>
#include <cctype>

namespace tutor::where {
namespace {

std::string without_noise(std::string type) {
    for (const char* noise : {"std::", "const ", " const", "&", " "})
        type = base::replace_all(type, noise, "");
    const bool is_number =
        base::ends_with(type, "_t") ||
        is_one_of(type, "int long longlong short unsigned unsignedint unsignedshort ll double");
    return is_number ? "int" : type;
}

// The types between a template's < and >.
Strings arguments_of(const std::string& type) {
    Strings arguments;
    int depth = 0;
    for (const char c : type) {
        depth -= c == '>';
        if (depth > 1 || (depth == 1 && c != ',')) arguments.back() += c;
        if ((depth == 1 && c == ',') || (depth == 0 && c == '<')) arguments.emplace_back();
        depth += c == '<';
    }
    std::transform(arguments.begin(), arguments.end(), arguments.begin(), without_noise);
    return arguments;
}

std::string part_of(const std::string& pair, std::size_t index) {
    const Strings parts = arguments_of(pair);
    return index < parts.size() ? parts[index] : "int";
}

}  // namespace

bool is_container(const std::string& type) {
    return base::ends_with(type, "]") ||
           (base::contains(type, "<") &&
            !is_one_of(type.substr(0, type.find('<')), "pair tuple function"));
}

bool is_keyed(const std::string& type) {
    return is_one_of(type.substr(0, type.find('<')), "set map unordered_set unordered_map");
}

std::string element_of(const std::string& type) {
    if (type == "string") return "char";
    if (base::ends_with(type, "]")) return without_noise(type.substr(0, type.rfind('[')));
    if (!is_container(type)) return "?";
    return part_of(type, base::ends_with(type.substr(0, type.find('<')), "map") ? 1 : 0);
}

Analysis::Analysis(const Code& read)
    : Syntax(read), code(read), types_(read.variables.size(), "?") {
    for (std::size_t i = 0; i < code.tokens.size(); ++i) {
        const std::size_t found = is(i - 1, ". -> ::") ? none : code.variable_named(word(i), i);
        named_.push_back(found == none ? nullptr : &code.variables[found]);
    }
    read_aliases();
    for (std::size_t v = 0; v < types_.size(); ++v) types_[v] = work_out_type(code.variables[v]);
}

void Analysis::read_aliases() {
    for (std::size_t i = 0; i < code.tokens.size(); ++i) {
        if (!is(i, "using typedef")) continue;
        const std::size_t end = find({i, code.tokens.size()}, ";");
        if (is(i + 2, "=") && i + 3 < end) aliases_[word(i + 1)] = plain_type(text({i + 3, end}));
        if (is(i, "typedef") && i + 2 < end && is_name(end - 1) && !is(i + 1, "struct"))
            aliases_[word(end - 1)] = plain_type(text({i + 1, end - 1}));
    }
}

std::string Analysis::plain_type(const std::string& type) const {
    std::string plain;
    std::string name;
    for (const char c : type + ' ') {
        if (std::isalnum(static_cast<unsigned char>(c)) || c == '_') {
            name += c;
            continue;
        }
        const auto alias = aliases_.find(name);
        plain += (alias == aliases_.end() ? name : alias->second) + c;
        name.clear();
    }
    return without_noise(plain);
}

std::size_t Analysis::search(Span span, std::string_view words) const {
    for (std::size_t i = span.begin; i < span.end; ++i) {
        if (is(i, words)) return i;
    }
    return none;
}

Spans Analysis::split(Span span, std::string_view words) const {
    Spans parts;
    while (!span.empty()) {
        parts.push_back({span.begin, words == "," ? find_comma(span) : find(span, words)});
        span.begin = parts.back().end + 1;
    }
    return parts;
}

Spans Analysis::tests_in(Span condition) const {
    Spans tests;
    if (find(condition, "? ,") != condition.end) return {condition};
    for (const Span part : split(condition, "&& || and or")) {
        const std::size_t open = part.begin + is(part.begin, "!");
        const bool is_group = is(open, "(") && after(open) == part.end;
        for (const Span test : is_group ? tests_in(inside(open)) : Spans{part})
            tests.push_back(test);
    }
    return tests;
}

std::size_t Analysis::past_name(std::size_t i) const {
    const bool is_template =
        is(i + 1, "<") && is_name(i) != is(i, "static_cast") && !variable(i) && !is(i - 1, ". ->");
    return is_template && after_angles(i + 1) != none ? after_angles(i + 1) : i + 1;
}

Spans Analysis::expressions() const {
    Spans all;
    const auto add = [&](Span span) {
        if (!span.empty() && !holds_lambda(span)) all.push_back(span);
    };
    for (const Variable& each : code.variables) {
        const bool is_binding = is(each.token - 1, ",") && is(each.token + 1, ", ]");
        const bool is_list = is(each.initial.begin, "{") && each.dimensions > 0;
        const Statement* owner = statement_at(each.token);
        if (!is_binding && !is_list && (!owner || matters(*owner))) add(each.initial);
    }
    for (const Statement& each : code.statements) {
        if (!matters(each) || is(each.tokens.begin, "throw")) continue;
        if (each.kind == Kind::expression || each.kind == Kind::jump)
            add({each.tokens.begin + is(each.tokens.begin, "return"), each.tokens.end - 1});
        add(each.condition);
        add(each.step);
    }
    return all;
}

Spans Analysis::conditions() const {
    Spans all;
    for (Span span : expressions()) {
        const Statement* owner = statement_at(span.begin);
        const bool is_head =
            owner && owner->condition.begin == span.begin && !owner->condition.empty();
        if (!is_head && find(span, "= += -=") != span.end) span.begin = find(span, "= += -=") + 1;
        if (!is_head) span.end = find(span, "?");
        bool compares = false;
        for (std::size_t i = span.begin; i < span.end; i = is(i, "( [ {") ? after(i) : past_name(i))
            compares = compares || is(i, comparisons) || is(i, "&& ||");
        if (is_head ? owner->kind != Kind::range_loop && owner->kind != Kind::selection : compares)
            all.push_back(span);
    }
    return all;
}

std::vector<const Variable*> Analysis::visible(std::size_t token) const {
    std::vector<const Variable*> found;
    for (const std::size_t index : code.variables_at(token)) {
        const Variable& each = code.variables[index];
        if (token >= each.initial.end) found.push_back(&each);
    }
    return found;
}

bool Analysis::makes_sense(Span span, std::size_t token) const {
    for (std::size_t i = span.begin; i < span.end; ++i) {
        const Variable* named = variable(i);
        if (named && !span.holds(named->token) &&
            (!named->scope.holds(token) || token < named->initial.end))
            return false;
    }
    return true;
}

std::vector<std::size_t> Analysis::uses(const Variable& used) const {
    std::vector<std::size_t> tokens;
    for (std::size_t i = used.scope.begin; i < used.scope.end; ++i) {
        if (i != used.token && variable(i) == &used) tokens.push_back(i);
    }
    return tokens;
}

std::size_t Analysis::call_on(const Variable& used, std::string_view members, Span span) const {
    for (const std::size_t i : uses(used)) {
        if (span.holds(i) && is(i + 1, ".") && is(i + 2, members)) return i;
    }
    return none;
}

bool Analysis::is_changed(const Variable& used) const {
    const std::vector<std::size_t> tokens = uses(used);
    return std::any_of(tokens.begin(), tokens.end(), [&](std::size_t i) {
        const Span term = terms_from(i).back();
        return is(i - 1, "++ --") || is(i - 2, "reverse sort fill") ||
               is(term.end, "= += -= |= ++ --") ||
               search(term, "push push_back emplace emplace_back insert erase pop") != none;
    });
}

Spans Analysis::terms_from(std::size_t i) const {
    Spans terms = {{i, i + 1}};
    for (std::size_t end = i + 1; is(end, "[ . ->"); terms.push_back({i, end})) {
        end = is(end, "[") ? after(end) : is(end + 2, "(") ? after(end + 2) : end + 2;
    }
    return terms;
}

std::string Analysis::work_out_type(const Variable& each) const {
    if (without_noise(each.type) != "auto") return plain_type(each.type);
    const bool in_range =
        each.statement != none && statement(each.statement).kind == Kind::range_loop;
    const Span from = in_range ? statement(each.statement).condition : each.initial;
    if (from.empty() || is(from.begin, "[") || variable(from.begin) == &each) return "?";
    const std::string given = variable(from.begin) ? type_of(terms_from(from.begin).back()) : "?";
    const std::string whole = in_range ? element_of(given) : given;
    std::size_t first = each.token;
    while (is(first - 1, ",")) first -= 2;
    if (is(first - 1, "[")) return part_of(whole, (each.token - first) / 2);
    return whole == "?" ? "int" : whole;
}

std::string Analysis::type_of(Span term) const {
    if (!variable(term.begin)) return "?";
    std::string found = type_of(*variable(term.begin));
    for (const Span longer : terms_from(term.begin)) {
        if (longer.end >= term.end) break;
        const std::size_t member = longer.end + 1;
        if (is(longer.end, "[") || is(member, "front back top at")) {
            found = element_of(found);
        } else if (is(member, "first second")) {
            found = part_of(found, is(member, "second"));
        } else {
            found = is(member, "size length") ? "int" : "?";
            for (const Variable& field : code.variables) {
                if (field.kind == Variable::Kind::field && field.name == word(member))
                    found = plain_type(field.type);
            }
        }
    }
    return found;
}

std::string Analysis::blank(const Variable& table) const {
    std::size_t close = table.initial.end - 1;
    while (!table.initial.empty() && is(close, ")")) {
        const Spans arguments = split(inside(code.tokens[close].partner), ",");
        if (arguments.size() != 2) break;
        close = arguments[1].end - 1;
        if (!is(close, ")") || search(arguments[1], "vector") == none) return text(arguments[1]);
    }
    return table.kind == Variable::Kind::parameter ? "-1" : "0";
}

const Statement* Analysis::statement_at(std::size_t token) const {
    const std::size_t index = code.statement_at(token);
    return index == none ? nullptr : &statement(index);
}

const Statement* Analysis::parent(const Statement& child) const {
    return child.parent == none ? nullptr : &statement(child.parent);
}

const Statement* Analysis::loop_around(const Statement& inner) const {
    const std::size_t index = code.loop_around(&inner - code.statements.data());
    return index == none ? nullptr : &statement(index);
}

std::vector<const Statement*> Analysis::contents(std::size_t index) const {
    if (statement(index).kind != Kind::block) return {&statement(index)};
    std::vector<const Statement*> children;
    for (const std::size_t child : statement(index).children) children.push_back(&statement(child));
    return children;
}

bool Analysis::in_block(const Statement& child) const {
    return parent(child) != nullptr && parent(child)->kind == Kind::block;
}

bool Analysis::holds_lambda(Span span) const {
    return std::any_of(code.functions.begin(), code.functions.end(), [&](const Function& each) {
        return each.is_lambda && span.holds(each.head.begin);
    });
}

bool Analysis::matters(const Statement& each) const {
    return code.functions[each.function].name != "main" &&
           (!each.children.empty() || search(each.tokens, "cout cerr clog printf fprintf") == none);
}

}  // namespace tutor::where
