// Slips inside one expression: a name, a number, an operator, or the order of two things.
#include <algorithm>
#include <cstdlib>
#include <set>

#include "tutor/where/edit.h"

namespace tutor::where {
namespace {

struct Swap {
    const char* from;
    const char* to;  // any of these words
    int rank;
    const char* cause;
};

constexpr Swap swaps[] = {
    {"<", "<=", 2, "wrong_test"},
    {"<=", "<", 2, "wrong_test"},
    {">", ">=", 2, "wrong_test"},
    {">=", ">", 2, "wrong_test"},
    {"==", "!=", 2, "wrong_test"},
    {"!=", "==", 2, "wrong_test"},
    {"< <=", "> >=", 4, "wrong_test"},
    {"> >=", "< <=", 4, "wrong_test"},
    {"< <= > >=", "== !=", 4, "wrong_test"},
    {"== !=", "< <= > >=", 5, "wrong_test"},
    {"&&", "||", 2, "wrong_test"},
    {"||", "&&", 2, "wrong_test"},
    {"true", "false", 2, "wrong_value"},
    {"false", "true", 2, "wrong_value"},
    {"INT_MAX", "-1", 3, "wrong_value"},
    {"+", "-", 3, "wrong_value"},
    {"- *", "+", 3, "wrong_value"},
    {"+ /", "*", 6, "wrong_value"},
    {"/", "%", 3, "wrong_value"},
    {"% *", "/", 4, "wrong_value"},
    {"++", "--", 5, "wrong_value"},
    {"--", "++", 4, "wrong_value"},
    {"+=", "=", 4, "wrong_value"},
    {"+=", "-=", 3, "wrong_value"},
    {"-=", "+=", 3, "wrong_value"},
    {"&=", "|=", 3, "wrong_value"},
    {"|", "&", 3, "wrong_value"},
    {"min", "max", 2, "wrong_value"},
    {"max", "min", 2, "wrong_value"},
    {"min_element", "max_element", 2, "wrong_value"},
    {"first", "second", 2, "wrong_name"},
    {"second", "first", 2, "wrong_name"},
    {"back", "front", 1, "wrong_end"},
    {"front", "back", 4, "wrong_end"},
    {"pop_back", "pop_front", 1, "wrong_end"},
    {"push_front", "push_back", 2, "wrong_end"},
    {"push_back", "push_front", 3, "wrong_end"},
    {"emplace_front", "emplace_back", 2, "wrong_end"},
    {"emplace_back", "emplace_front", 3, "wrong_end"},
    {"reserve", "resize", 1, "bad_index"},
    {"resize", "assign", 3, "wrong_value"},
    {"sort", "reverse", 3, "wrong_value"},
    {"break", "continue", 1, "break_for_continue"},
    {"continue", "break", 5, "misplaced_line"},
};

constexpr std::string_view ends_an_operand = "&& || ? : , ; ) ] }";

class Expressions : Analysis {
public:
    Expressions(const Analysis& analysis, Edits& edits) : Analysis(analysis), edits_(edits) {
        for (std::size_t i = 0; i < code.tokens.size(); ++i) {
            if (variable(i) && variable(i)->token != i) {
                for (const Span term : terms_from(i)) terms_.push_back(term);
            }
        }
    }

    void change_all() {
        for (const Variable& each : code.variables) {
            const bool is_binding = is(each.token - 1, ",") && is(each.token + 1, ", ]");
            const bool is_list = is(each.initial.begin, "{") && each.dimensions > 0;
            const Statement* owner = statement_at(each.token);
            if (each.initial.empty() || is_binding || is_list || (owner && !matters(*owner)))
                continue;
            change(each.initial);
            // A size is seldom wrong itself, though a change to it can make up for a wrong test.
            if (type_of(each) == "int")
                shift(each.initial, search(each.initial, "size length") == none ? 4 : 6);
        }
        for (const Statement& each : code.statements) {
            if (!matters(each) || is(each.tokens.begin, "throw")) continue;
            if (each.kind != Kind::block) exchange_halves(each.tokens);
            if (each.is_loop()) exchange_in_body(each);
            if (each.kind == Kind::expression || each.kind == Kind::jump) {
                change({each.tokens.begin, each.tokens.end - 1});
                change_simple({each.tokens.begin, each.tokens.end - 1});
            }
            change(each.condition);
            change(each.step);
        }
        exchange_moves();
    }

private:
    void add(const char* cause, int rank, Span span, const std::string& added) {
        if (added != text(span)) edits_.push_back({cause, rank, {{span, added}}, span});
    }

    void exchange(const char* cause, int rank, Span a, Span b) {
        if (text(a) != text(b))
            edits_.push_back({cause, rank, {{a, text(b)}, {b, text(a)}}, {a.begin, b.end}});
    }

    void shift(Span value, int rank, const char* cause = "wrong_value") {
        if (value.empty() || is(value.begin, "{ (") || is(value.end - 1, "true false") ||
            !(is_name(value.end - 1) || is(value.end - 1, ") ]")))
            return;
        const Span first = terms_from(value.begin).back();
        if (first.end == value.end && variable(value.begin) && type_of(first) != "int") return;
        for (const char* step : {" + 1", " - 1"}) add(cause, rank, value, text(value) + step);
    }

    void change(Span span) {
        if (holds_lambda(span)) return;
        for (std::size_t i = span.begin; i < span.end; ++i) {
            if (is(i, "<") && is_name(i - 1) != is(i - 1, "static_cast") && !variable(i - 1) &&
                !is(i - 2, ". ->") && after_angles(i) != none) {
                i = after_angles(i) - 1;
            } else if (variable(i)) {
                for (const Span term : terms_from(i)) change_term(term, span);
            } else if (code.tokens[i].kind == Token::Kind::number) {
                change_number(i);
            } else if (code.tokens[i].kind == Token::Kind::character) {
                change_character(i);
            } else {
                change_symbol(i, span);
            }
        }
        exchange_names(span);
    }

    bool ends_a_value(std::size_t i) const {
        return is_name(i) || is(i, ") ]") || code.tokens[i].kind == Token::Kind::number;
    }

    void change_symbol(std::size_t i, Span span) {
        if (is(i, "- + *") && !ends_a_value(i - 1)) return;
        const bool on_a_deque =
            variable(i - 2) && base::contains(type_of(*variable(i - 2)), "deque");
        for (const Swap& swap : swaps) {
            if (!is(i, swap.from) || (base::ends_with(swap.to, "_front") && !on_a_deque)) continue;
            for (const std::string& to : base::split(swap.to, ' ')) {
                add(swap.cause, swap.rank, {i, i + 1}, to);
                if (swap.rank <= 2) swap_all(swap, i, span);
            }
        }
        if (is(i, comparisons))
            shift({i + 1, find({i + 1, span.end}, ends_an_operand)}, 4, "wrong_test");
        if (is(i, "+ -") && is_name(i - 1) != is(i - 1, ") ]") && variable(i + 1)) {
            const Span term = terms_from(i + 1).back();
            edits_.push_back({"wrong_value", 5, {{{i, term.end}, ""}}, term});
        }
        if (is(i, "++") && variable(i - 1) && span.end - span.begin > 2)
            add("wrong_value", 2, {i - 1, i + 1}, word(i - 1) + " + 1");
        if (is(i, "++") && variable(i + 1) && span.end - span.begin > 2)
            add("wrong_value", 2, {i, i + 2}, word(i + 1) + " + 1");
        if (is(i, "abs") && is(i + 1, "(")) {
            const Span call = {is(i - 1, "::") ? i - 2 : i, after(i + 1)};
            for (const char* sign : {"(", "-("})
                add("wrong_test", 2, call, sign + text(inside(i + 1)) + ')');
        }
        if (is(i, "+ += ^ ^=") && is(i + 2 + is(i + 1, "("), "<<"))
            add("wrong_value", 2, {i, i + 1}, is(i, "+ ^") ? "|" : "|=");
        if (is(i, "[")) shift(inside(i), 6);
        if (is(i, "[") && is(after(i), "[")) change_pair(inside(i), inside(after(i)));
        if (!is(i, "{") && !(is(i, "(") && (is_name(i - 1) || is(i - 1, ">")))) return;
        const Spans items = split(inside(i), ",");
        for (std::size_t k = 0; k < items.size(); ++k) {
            const bool is_size =
                k == 0 && items.size() == 2 && is(i, "(") && (is(i - 1, "> >>") || variable(i - 1));
            shift(items[k], is_size || k + 1 == items.size() ? 3 : 5);
            if (k > 0) change_pair(items[k - 1], items[k]);
        }
    }

    // The same slip for the row and again for the column.
    void swap_all(const Swap& swap, std::size_t first, Span span) {
        Patches patches;
        for (std::size_t i = first; i < span.end; ++i) {
            if (word(i) == word(first)) patches.push_back({{i, i + 1}, swap.to});
        }
        if (patches.size() > 1) edits_.push_back({swap.cause, 2, patches, patches[0].span});
    }

    // A row and a column may be the wrong way round, or both belong to another cell.
    void change_pair(Span a, Span b) {
        const bool are_alike =
            is_container(type_of(terms_from(a.begin).back())) ==
            (is_container(type_of(terms_from(b.begin).back())) || search(b, "vector") != none);
        if (are_alike) exchange("wrong_name", 3, a, b);
        if (a.end != a.begin + 1 || b.end != b.begin + 1 || !variable(a.begin)) return;
        for (std::size_t v = 1; v < code.variables.size(); ++v) {
            const Variable& row = code.variables[v - 1];
            const Variable& column = code.variables[v];
            if (!are_twins(row, column) || type_of(row) != "int" || row.name == word(a.begin) ||
                !column.scope.holds(a.begin) || a.begin < column.initial.end)
                continue;
            edits_.push_back(
                {"wrong_name", 3, {{a, row.name}, {b, column.name}}, {a.begin, b.end}});
        }
    }

    void change_number(std::size_t i) {
        const bool negative = is(i - 1, "-") && !ends_a_value(i - 2);
        const Span span = {i - negative, i + 1};
        const double value = std::atof(base::replace_all(text(span), "'", "").c_str());
        if (value >= 50) {
            if (value < 1e9) add("small_infinity", 4, span, "1000000000");
            return add("wrong_value", 4, span, "-1");
        }
        const int number = static_cast<int>(value);
        const bool is_added = !negative && is(i - 1, "+ -");
        if (is_added) {
            const std::size_t from = variable(i - 2) ? i - 2 : i - 1;
            edits_.push_back({"wrong_value", 2, {{{i - 1, i + 1}, ""}}, {from, i + 1}});
        }
        // Likewise a count that starts at 0, for a slip in what is added to it.
        const bool is_usual_start = number == 0 && is(i - 1, "=");
        for (const int other : std::set<int>{number - 1, number + 1, -1, 0, 1, number / 2}) {
            const bool is_near = std::abs(other - number) == 1 || number == 8;
            if (other >= (is_added || is(i - 1, "[") ? is_added : -1))
                add("wrong_value",
                    is_usual_start                         ? 5
                    : !is_near                             ? 4
                    : is(i - 1, comparisons) || other == 2 ? 3
                                                           : 2,
                    span, std::to_string(other));
        }
        for (const Variable* other : visible(i)) {
            const bool is_given = other->kind == Variable::Kind::parameter;
            if (type_of(*other) == "int")
                add("wrong_name", uses(*other).empty() ? 1 : is_given ? 4 : 6, span, other->name);
        }
        if (is(i - 1, "= += return")) use_other_terms(span, "int", 5);
    }

    void change_character(std::size_t i) {
        const Span span = {i, i + 1};
        if (is(i, "'0' '1'")) add("wrong_value", 1, span, word(i).substr(1, 1));
        if (is(i, "'U' 'D' 'L' 'R'") && !is(i - 1, comparisons)) return;  // see exchange_moves()
        const bool is_letter = word(i)[1] >= 'a' && word(i)[1] <= 'z';
        for (const std::string& other :
             base::split(is_letter ? "'a' 'z' 'E' 'S'" : "'#' '.' 'S' 'E'", ' ')) {
            add("wrong_value", 3, span, other);
        }
        if (is(i, "'A' 'Z'")) add("wrong_value", 2, span, is(i, "'A'") ? "'a'" : "'z'");
        if (is(i, "'a'")) add("wrong_value", 3, span, "'A'");
        if (is(i, "'Z'")) add("wrong_value", 2, span, "'D'");
        if (is(i, "'c' 'C'")) add("wrong_value", 2, span, is(i, "'c'") ? "'d'" : "'D'");
        if (is(i, "'.'") && is(i - 1, "== !="))
            add("cannot_enter_end", 1, {i - 1, i + 1}, is(i - 1, "==") ? "!= '#'" : "== '#'");
    }

    // The letters for the four moves, in any other order.
    void exchange_moves() {
        Spans letters;
        for (std::size_t i = 0; i < code.tokens.size(); ++i) {
            if (is(i, "'U' 'D' 'L' 'R'")) letters.push_back({i, i + 1});
            std::string moves = "DLRU";
            if (word(i).size() != 6 ||
                !std::is_permutation(moves.begin(), moves.end(), &word(i)[1]))
                continue;
            do {
                add("letters_mixed_up", 2, {i, i + 1}, '"' + moves + '"');
            } while (std::next_permutation(moves.begin(), moves.end()));
        }
        if (letters.size() != 4) return;
        for (std::size_t b = 0; b < 4; ++b) {
            for (std::size_t a = 0; a < b; ++a)
                exchange("letters_mixed_up", 2, letters[a], letters[b]);
        }
    }

    // Such as rows and cols, which are declared together and are easy to mix up.
    bool are_twins(const Variable& a, const Variable& b) const {
        return type_of(a) == type_of(b) && a.kind == b.kind && a.scope.end == b.scope.end &&
               std::abs(code.tokens[a.token].line - code.tokens[b.token].line) <= 1;
    }

    // Twins; one made from the other, as a neighbour is from its vertex; or two indexes of one
    // table.
    bool are_kin(const Variable& a, const Variable& b) const {
        const auto comes_from = [&](const Variable& made, const Variable& from) {
            const bool is_item = is(made.token + 1, ":") && made.statement != none;
            return search(is_item ? statement(made.statement).condition : made.initial,
                          from.name) != none;
        };
        if (are_twins(a, b) || comes_from(a, b) || comes_from(b, a)) return true;
        const std::vector<std::size_t> others = uses(b);
        for (const std::size_t i : uses(a)) {
            const auto indexes_the_same = [&](std::size_t k) {
                return is(k - 1, "[") && variable(k - 2) == variable(i - 2);
            };
            if (is(i - 1, "[") && variable(i - 2) &&
                std::any_of(others.begin(), others.end(), indexes_the_same))
                return true;
        }
        return false;
    }

    void change_term(Span term, Span whole) {
        const Variable& named = *variable(term.begin);
        const std::string wanted = type_of(term);
        const bool is_plain = term.end == term.begin + 1;
        if (wanted == "?") return;
        for (const Variable* other : visible(term.begin)) {
            if (other == &named) continue;
            if (type_of(*other) == wanted) {
                const Statement* owner = statement_at(other->token);
                const bool is_fresh = owner && (owner->is_loop() || loop_around(*owner));
                const int rank = uses(*other).empty()                                   ? 1
                                 : !is_plain                                            ? 5
                                 : are_kin(named, *other)                               ? 3
                                 : is_fresh || other->kind == Variable::Kind::parameter ? 4
                                                                                        : 5;
                add("wrong_name", rank, term, other->name);
                if (is_plain) rename(whole, named, other->name, rank + 1);
            } else if (is_plain && wanted == "int" && element_of(type_of(*other)) == "int") {
                add("wrong_name", 6, term, other->name + '[' + named.name + ']');
            }
        }
        if (is_plain && named.statement != none) use_what_is_counted(term, named);
        if (is(term.end - 1, ")") && is(term.end - 3, "size") && is(term.begin + 1, "."))
            add("wrong_name", 3, term, named.name + "[0].size()");
        if (wanted == "int" && !is(term.end, "= ++ +=")) {
            for (const char* number : {"0", "1", "-1"}) add("wrong_value", 6, term, number);
        }
        use_other_terms(term, wanted, is_plain ? 7 : 5);
    }

    // In a loop up to list.size(), the counter may stand where list[counter] belongs.
    void use_what_is_counted(Span term, const Variable& counter) {
        const Statement& loop = statement(counter.statement);
        if (loop.kind != Kind::loop || term.begin < loop.step.end) return;
        for (const Span list : terms_) {
            if (loop.condition.holds(list.begin) && is(list.end + 1, "size length"))
                add("index_for_vertex", 1, term, text(list) + '[' + counter.name + ']');
        }
    }

    void use_other_terms(Span span, const std::string& wanted, int rank) {
        for (const Span other : terms_) {
            if (other.end == other.begin + 1 || !makes_sense(other, span.begin) ||
                type_of(other) != wanted)
                continue;
            const bool is_other_field = is(span.end - 2, ".") && is(other.end - 2, ".") &&
                                        word(other.begin) == word(span.begin);
            add("wrong_name", is_other_field ? 3 : rank, span, text(other));
        }
    }

    Patches renaming(Span span, const Variable& named, const std::string& name) const {
        Patches patches;
        for (const std::size_t i : uses(named)) {
            if (span.holds(i)) patches.push_back({{i, i + 1}, name});
        }
        return patches;
    }

    void rename(Span span, const Variable& named, const std::string& name, int rank) {
        const Patches patches = renaming(span, named, name);
        if (patches.size() > 1) edits_.push_back({"wrong_name", rank, patches, patches[0].span});
    }

    void exchange_names(Span span) {
        for (const Variable* a : visible(span.begin)) {
            for (const Variable* b : visible(span.begin)) {
                if (a >= b || type_of(*a) != type_of(*b)) continue;
                Patches patches = renaming(span, *a, b->name);
                const Patches more = renaming(span, *b, a->name);
                if (patches.empty() || more.empty()) continue;
                patches.insert(patches.end(), more.begin(), more.end());
                edits_.push_back({"wrong_name", are_twins(*a, *b) ? 2 : 4, patches, span});
            }
        }
    }

    // Two names may have each other's parts in every step of a short loop.
    void exchange_in_body(const Statement& loop) {
        const auto body = contents(loop.children[0]);
        const auto is_step = [](const Statement* each) { return each->kind == Kind::expression; };
        if (body.size() > 1 && is_step(body.back()) && is_step(body[body.size() - 2]))
            exchange_names({body[body.size() - 2]->tokens.begin, body.back()->tokens.end});
    }

    // The two halves of a pair may be mistaken for each other all through a statement.
    void exchange_halves(Span span) {
        Patches patches;
        for (std::size_t i = span.begin; i < span.end; ++i) {
            if (is(i - 1, ".") && is(i, "first second"))
                patches.push_back({{i, i + 1}, is(i, "first") ? "second" : "first"});
        }
        if (patches.size() > 1 && patches.size() <= 4)
            edits_.push_back({"wrong_name", 3, patches, patches[0].span});
    }

    // A whole statement, without its semicolon.
    void change_simple(Span span) {
        if (span.empty() || holds_lambda(span)) return;
        if (is(span.begin, "return")) {
            const Statement* outer = parent(*statement_at(span.begin));
            if (outer->kind == Kind::block) outer = parent(*outer);
            if (outer && outer->kind == Kind::branch && loop_around(*outer))
                add("break_for_continue", 3, span, "continue");
            if (loop_around(*statement_at(span.begin))) add("misplaced_line", 4, span, "break");
            const Span value = {span.begin + 1, span.end};
            if (value.empty()) return;
            shift(value, find(value, "+ -") == value.end ? 4 : 3);
            for (const char* nothing : {"-1", "{}"}) add("wrong_value", 4, value, nothing);
            for (const Variable* other : visible(span.begin)) {
                const bool makes_list = is(value.begin, "{") || search(value, "vector") != none;
                if (makes_list && !is_container(type_of(*other)))
                    add("wrong_value", 3, value, '{' + other->name + '}');
            }
            return;
        }
        const std::size_t sign = find(span, "= == ++");
        if (sign == span.end) return;
        const std::string left = text({span.begin, sign});
        const Span right = {sign + 1, span.end};
        if (is(sign, "==")) return add("assigns_in_test", 0, {sign, sign + 1}, "=");
        if (is(sign, "++")) {
            for (const Span other : terms_) {
                if (other.end > other.begin + 1 && makes_sense(other, sign) &&
                    type_of(other) == "int")
                    add("wrong_value", is(sign - 1, "]") || is(sign - 2, ".") ? 3 : 5, span,
                        left + text(right) + " += " + text(other));
            }
            return;
        }
        shift(right, 3);
        const std::string kept = type_of({span.begin, sign});
        if (kept == "bool") {
            for (const char* join : {" && ", " || "})
                add("overwrites_result", 3, right, text(right) + join + left);
        } else if (kept == "int") {
            add("overwrites_result", 3, {sign, sign + 1}, "+=");
            if (search(right, "<<") != none) add("overwrites_result", 2, {sign, sign + 1}, "|=");
            add("overwrites_result", 4, right, "std::max(" + left + ", " + text(right) + ')');
        } else if (is(right.begin, "{")) {
            add("overwrites_result", 3, span,
                left + ".push_back(" + text(inside(right.begin)) + ')');
        }
    }

    Edits& edits_;
    Spans terms_;
};

}  // namespace

void change_expressions(const Analysis& analysis, Edits& edits) {
    Expressions(analysis, edits).change_all();
}

}  // namespace tutor::where
