// Slips inside one expression: a name, a number, an operator, or the order of two things.
#include <algorithm>
#include <cstdlib>
#include <set>

#include "tutor/where/edit.h"

namespace tutor::where {
namespace {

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
        for (const Span span : expressions()) change(span);
        for (const Span condition : conditions()) change_condition(condition);
        for (const Variable& each : code.variables) {
            // A size is seldom wrong itself, though a change to it can make up for a wrong test.
            if (type_of(each) == "int" && search(each.initial, "size length") == none)
                shift(each.initial, 4);
        }
        for (const Statement& each : code.statements) {
            if (!matters(each)) continue;
            if (each.kind == Kind::expression || each.kind == Kind::jump)
                change_simple({each.tokens.begin, each.tokens.end - 1});
        }
        exchange_letters();
    }

private:
    void add(const char* cause, int rank, Span span, const std::string& added) {
        if (added != text(span)) edits_.push_back({cause, rank, {{span, added}}, span});
    }

    void exchange(int rank, Span a, Span b) {
        if (text(a) != text(b))
            edits_.push_back({mistake::swapped_values,
                              rank,
                              {{a, text(b)}, {b, text(a)}},
                              a,
                              false,
                              quoted(a) + " and " + quoted(b)});
    }

    void shift(Span value, int rank) {
        if (value.empty() || is(value.begin, "{ (") || is(value.end - 1, "true false") ||
            !(is_name(value.end - 1) || is(value.end - 1, ") ]")))
            return;
        const Span first = terms_from(value.begin).back();
        if (first.end == value.end && variable(value.begin) && type_of(first) != "int") return;
        for (const char* step : {" + 1", " - 1"})
            add(mistake::off_by_one, rank, value, text(value) + step);
    }

    void change(Span span) {
        for (std::size_t i = span.begin; i < span.end; i = past_name(i)) {
            if (variable(i)) {
                for (const Span term : terms_from(i)) change_term(term);
            } else if (code.tokens[i].kind == Token::Kind::number) {
                change_number(i);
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
        if (is(i, comparisons)) shift({i + 1, find({i + 1, span.end}, ends_an_operand)}, 4);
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

    void change_condition(Span condition) {
        const Spans tests = tests_in(condition);
        for (std::size_t k = 1; k < tests.size(); ++k) {
            if (tests[k - 1].end + 1 != tests[k].begin) continue;
            edits_.push_back(
                {mistake::extra_test, 4, {{{tests[k - 1].end, tests[k].end}, ""}}, tests[k]});
            edits_.push_back({mistake::extra_test,
                              4,
                              {{{tests[k - 1].begin, tests[k].begin}, ""}},
                              tests[k - 1]});
        }
        // A look-up that comes before the test of its range goes to the end.
        const Spans parts = split(condition, "&& ||");
        for (std::size_t k = 0; k + 1 < parts.size(); ++k) {
            if (search(parts[k], "[") == none) continue;
            const Patch patch = {{parts[k].begin, condition.end},
                                 text({parts[k + 1].begin, condition.end}) + ' ' +
                                     word(parts[k].end) + ' ' + text(parts[k])};
            edits_.push_back(
                {mistake::bounds_too_late, 2, {patch}, parts[k], false, "", "late test"});
        }
    }

    // A row and a column may be the wrong way round, or both belong to another cell.
    void change_pair(Span a, Span b) {
        const bool are_alike =
            is_container(type_of(terms_from(a.begin).back())) ==
            (is_container(type_of(terms_from(b.begin).back())) || search(b, "vector") != none);
        if (are_alike) exchange(3, a, b);
        if (a.end != a.begin + 1 || b.end != b.begin + 1 || !variable(a.begin)) return;
        for (std::size_t v = 1; v < code.variables.size(); ++v) {
            const Variable& row = code.variables[v - 1];
            const Variable& column = code.variables[v];
            if (!are_twins(row, column) || type_of(row) != "int" || row.name == word(a.begin) ||
                !column.scope.holds(a.begin) || a.begin < column.initial.end)
                continue;
            edits_.push_back({mistake::wrong_name,
                              3,
                              {{a, row.name}, {b, column.name}},
                              {a.begin, b.end},
                              false,
                              "the pair `" + word(a.begin) + ", " + word(b.begin) + '`'});
        }
    }

    void change_number(std::size_t i) {
        const bool negative = is(i - 1, "-") && !ends_a_value(i - 2);
        const Span span = {i - negative, i + 1};
        const double value = std::atof(base::replace_all(text(span), "'", "").c_str());
        if (value >= 50) {
            if (value < 1e9)
                add(mistake::constant_too_small, 4, span,
                    base::ends_with(word(i), "L") ? "1000000000LL" : "1000000000");
            return add(mistake::wrong_value, 4, span, "-1");
        }
        const int number = static_cast<int>(value);
        const bool is_added = !negative && is(i - 1, "+ -");
        if (is_added) {
            std::size_t from = i - 2;
            while (is(from, ") ]") || is(from - 1, "."))
                from = is(from, ") ]") ? code.tokens[from].partner - 1 : from - 2;
            edits_.push_back({number == 1 ? mistake::off_by_one : mistake::wrong_value,
                              2,
                              {{{from, i + 1}, text({from, i - 1})}},
                              {from, i + 1}});
        }
        // Likewise a count that starts at 0, for a slip in what is added to it.
        const bool is_usual_start = number == 0 && is(i - 1, "= ,");
        for (const int other : std::set<int>{number - 1, number + 1, -1, 0, 1, number / 2}) {
            const bool is_near = std::abs(other - number) == 1 || number == 8;
            if (other >= (is_added || is(i - 1, "[") ? is_added : -1))
                add(mistake::wrong_value,
                    is_usual_start                         ? 5
                    : !is_near                             ? 4
                    : is(i - 1, comparisons) || other == 2 ? 3
                                                           : 2,
                    span, std::to_string(other));
        }
        for (const Variable* other : visible(i)) {
            const bool is_given = other->kind == Variable::Kind::parameter;
            const bool is_unused = uses(*other).empty();
            if (type_of(*other) == "int" && (is_given || is_unused))
                add(mistake::wrong_name, is_unused ? 1 : 4, span, other->name);
        }
    }

    // Two letters may each stand for what the other should: as characters, or in a short string.
    void exchange_letters() {
        Spans letters;
        for (std::size_t i = 0; i < code.tokens.size(); ++i) {
            const Token& token = code.tokens[i];
            if (token.kind == Token::Kind::character && !is(i - 1, comparisons))
                letters.push_back({i, i + 1});
            for (std::size_t b = 2; token.kind == Token::Kind::string && token.text.size() <= 6 &&
                                    b + 1 < token.text.size();
                 ++b) {
                for (std::size_t a = 1; a < b; ++a) {
                    std::string other = token.text;
                    std::swap(other[a], other[b]);
                    edits_.push_back({mistake::swapped_values,
                                      2,
                                      {{{i, i + 1}, other}},
                                      {i, i + 1},
                                      false,
                                      "two letters of " + quoted({i, i + 1})});
                }
            }
        }
        for (std::size_t b = 0; b < letters.size() && letters.size() <= 5; ++b) {
            for (std::size_t a = 0; a < b; ++a) exchange(2, letters[a], letters[b]);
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

    void change_term(Span term) {
        const Variable& named = *variable(term.begin);
        const std::string wanted = type_of(term);
        const bool is_plain = term.end == term.begin + 1;
        if (wanted == "?") return;
        for (const Variable* other : visible(term.begin)) {
            const bool compares_with_itself =
                (is(term.end, comparisons) && variable(term.end + 1) == other) ||
                (is(term.begin - 1, comparisons) && variable(term.begin - 2) == other);
            if (other == &named || compares_with_itself) continue;
            if (type_of(*other) == wanted) {
                const Statement* owner = statement_at(other->token);
                const bool is_fresh = owner && (owner->is_loop() || loop_around(*owner));
                const int rank = uses(*other).empty()                                   ? 1
                                 : !is_plain                                            ? 5
                                 : are_kin(named, *other)                               ? 3
                                 : is_fresh || other->kind == Variable::Kind::parameter ? 4
                                                                                        : 5;
                add(mistake::wrong_name, rank, term, other->name);
            } else if (is_plain && wanted == "int" && element_of(type_of(*other)) == "int") {
                add(mistake::wrong_name, 6, term, other->name + '[' + named.name + ']');
            }
        }
        if (is_plain && named.statement != none) use_what_is_counted(term, named);
    }

    // In a loop up to list.size(), the counter may stand where list[counter] belongs.
    void use_what_is_counted(Span term, const Variable& counter) {
        const Statement& loop = statement(counter.statement);
        if (loop.kind != Kind::loop || term.begin < loop.step.end) return;
        for (const Span list : terms_) {
            if (loop.condition.holds(list.begin) && is(list.end + 1, "size length"))
                add(mistake::index_for_vertex, 1, term, text(list) + '[' + counter.name + ']');
        }
    }

    Patches renaming(Span span, const Variable& named, const std::string& name) const {
        Patches patches;
        for (const std::size_t i : uses(named)) {
            if (span.holds(i)) patches.push_back({{i, i + 1}, name});
        }
        return patches;
    }

    void exchange_names(Span span) {
        for (const Variable* a : visible(span.begin)) {
            for (const Variable* b : visible(span.begin)) {
                if (a >= b || type_of(*a) != type_of(*b)) continue;
                Patches patches = renaming(span, *a, b->name);
                const Patches more = renaming(span, *b, a->name);
                if (patches.empty() || more.empty()) continue;
                patches.insert(patches.end(), more.begin(), more.end());
                edits_.push_back({mistake::swapped_values, are_twins(*a, *b) ? 2 : 4, patches, span,
                                  false, '`' + a->name + "` and `" + b->name + '`'});
            }
        }
    }

    // A whole statement, without its semicolon.
    void change_simple(Span span) {
        if (span.empty() || holds_lambda(span)) return;
        if (is(span.begin, "return")) {
            const Span value = {span.begin + 1, span.end};
            if (value.empty()) return;
            shift(value, find(value, "+ -") == value.end ? 4 : 3);
            for (const char* nothing : {"-1", "{}"}) add(mistake::wrong_value, 4, value, nothing);
            for (const Variable* other : visible(span.begin)) {
                const bool makes_list = is(value.begin, "{") || search(value, "vector") != none;
                if (makes_list && !is_container(type_of(*other)))
                    add(mistake::wrong_value, 3, value, '{' + other->name + '}');
            }
            return;
        }
        const std::size_t sign = find(span, "= ++");
        if (sign == span.end) return;
        const std::string left = text({span.begin, sign});
        const Span right = {sign + 1, span.end};

        if (is(sign, "++")) {
            for (const Span other : terms_) {
                if (other.end > other.begin + 1 && makes_sense(other, sign) &&
                    type_of(other) == "int")
                    add(mistake::wrong_value, is(sign - 1, "]") || is(sign - 2, ".") ? 3 : 5, span,
                        left + text(right) + " += " + text(other));
            }
            return;
        }
        shift(right, 3);
    }

    Edits& edits_;
    Spans terms_;
};

}  // namespace

void change_expressions(const Analysis& analysis, Edits& edits) {
    Expressions(analysis, edits).change_all();
}

}  // namespace tutor::where
