// Slips in how a condition is put together from its tests.
#include "tutor/where/edit.h"

namespace tutor::where {
namespace {

class Conditions : Analysis {
public:
    Conditions(const Analysis& analysis, Edits& edits) : Analysis(analysis), edits_(edits) {}

    void change(const Statement& each) {
        if (each.kind != Kind::range_loop && !each.condition.empty())
            change_condition(each.condition);
        if (is(each.tokens.begin, "return"))
            change_value({each.tokens.begin + 1, each.tokens.end - 1});
        for (const Variable& named : code.variables) {
            if (each.kind == Kind::declaration && each.tokens.holds(named.token) &&
                is(named.token + 1, "="))
                change_value(named.initial);
        }
        // A reversal that runs the whole way undoes itself.
        if (each.kind == Kind::loop && !each.step.empty() && search(each.tokens, "swap") != none &&
            find(each.condition, "<") != each.condition.end)
            add("wrong_test", 2, each.condition, text(each.condition) + " / 2");
    }

    // Whoever tests a range too late does so everywhere.
    void mend_every_late_test() {
        if (late_tests_.size() > 1)
            edits_.push_back({"bad_index", 2, late_tests_, late_tests_[0].span});
    }

private:
    void add(const char* cause, int rank, Span span, const std::string& added) {
        edits_.push_back({cause, rank, {{span, added}}, span});
    }

    // A value may be a condition, or begin with one.
    void change_value(Span value) {
        const Span first = {value.begin, find(value, "?")};
        if (holds_lambda(value) || search(first, "vector pair static_cast") != none) return;
        if (find(first, comparisons) != first.end || find(first, "&& ||") != first.end)
            change_condition(first);
    }

    void change_comparison(Span test, std::size_t sign) {
        const Span left = {test.begin, sign};
        const Span right = {sign + 1, test.end};
        if (left.empty() || right.empty()) return;
        // C++ reads a <= b <= c and a & b == 0 otherwise than people do.
        if (const std::size_t next = find(right, comparisons); next != right.end)
            add("wrong_test", 1, test, '(' + text({test.begin, next}) + " && " + text(right) + ')');
        if (find(left, "&") != left.end) add("wrong_test", 1, left, '(' + text(left) + ')');
        if (is(sign, "== !=")) return;
        // An unsigned number is never below 0.
        if (is(sign - 2, "-") && is(sign + 1, "0") && is(sign, ">= <"))
            add("wrong_test", 2, test,
                text({left.begin, sign - 2}) + ' ' + word(sign) + ' ' + word(sign - 1));

        Spans terms;
        for (std::size_t i = test.begin; i < test.end; ++i) {
            if (!variable(i)) continue;
            terms.push_back(terms_from(i).back());
            i = terms.back().end - 1;
        }
        for (const Span term : terms) spare_the_blank(test, term);
        if (terms.size() == 2 && search(test, "1") != none && search(test, "size") == none) {
            edits_.push_back(
                {"wrong_test", 3, {{terms[0], text(terms[1])}, {terms[1], text(terms[0])}}, test});
        }
    }

    // An entry that was never filled in is compared as if it were a distance.
    void spare_the_blank(Span test, Span term) {
        const Variable& named = *variable(term.begin);
        const bool is_entry = is(term.end - 1, "]") && !base::starts_with(named.type, "const");
        if (!is_entry || type_of(term) != "int") return;
        const std::string none_yet =
            named.initial.empty() || is(named.token + 1, "=") ? "-1" : blank(named);
        add("missing_test", 3, test,
            '(' + text(term) + " == " + none_yet + " || " + text(test) + ')');
        add("missing_test", 3, test,
            '(' + text(term) + " != " + none_yet + " && " + text(test) + ')');
    }

    // A test of a cell's character may have forgotten that S and E are cells too.
    void spare_the_ends(Span test) {
        const std::size_t capital = search(test, "isupper isalpha");
        const bool is_floor = is(test.end - 1, "'.'") && is(test.end - 2, "== !=");
        if (!is_floor && (capital == none || !is(capital + 1, "("))) return;
        const std::string cell =
            text(is_floor ? Span{test.begin, test.end - 2} : inside(capital + 1));
        const std::string more =
            is_floor && is(test.end - 2, "==") ? " || " + cell + " == " : " && " + cell + " != ";
        const char* cause = is_floor ? "wrong_test" : "cannot_enter_end";
        add(cause, 3, test, '(' + text(test) + more + "'E')");
        add(cause, 4, test, '(' + text(test) + more + "'E'" + more + "'S')");
    }

    void change_condition(Span condition) {
        const Spans tests = tests_in(condition);
        Patches all_joins;
        for (std::size_t k = 0; k < tests.size(); ++k) {
            const Span test = tests[k];
            const std::size_t sign = find(test, "=");
            if (sign != test.end) {
                edits_.push_back({"assigns_in_test", 0, {{{sign, sign + 1}, "=="}}, test, false});
            } else if (is(test.begin, "!")) {
                add("wrong_test", 2, test, text({test.begin + 1, test.end}));
            } else if (find(test, comparisons) == test.end) {
                add("wrong_test", 2, test, '!' + text(test));
                add("wrong_test", 3, test, text(test) + " != -1");
            }
            if (is(test.begin, "!"))
                add("wrong_test", 3, test, text({test.begin + 1, test.end}) + " == -1");
            if (const std::size_t at = find(test, comparisons); at != test.end)
                change_comparison(test, at);
            spare_the_ends(test);
            if (k == 0 || tests[k - 1].end + 1 != test.begin) continue;
            const Span join = {test.begin - 1, test.begin};
            all_joins.push_back({join, is(join.begin, "&&") ? "||" : "&&"});
            edits_.push_back({"wrong_test", 4, {{{join.begin, test.end}, ""}}, test});
            edits_.push_back(
                {"wrong_test", 4, {{{tests[k - 1].begin, test.begin}, ""}}, tests[k - 1]});
        }
        if (all_joins.size() > 1) edits_.push_back({"wrong_test", 2, all_joins, condition});
        if (tests.size() == 2 && all_joins.size() == 1 &&
            word(tests[0].begin + 1) == word(tests[1].begin + 1)) {
            const char* sign = is(tests[0].end, "&&") ? ") == (" : ") != (";
            add("wrong_test", 5, {tests[0].begin, tests[1].end},
                '(' + text(tests[0]) + sign + text(tests[1]) + ')');
        }
        const Spans parts = split(condition, "&& ||");
        for (std::size_t k = 0; k + 1 < parts.size(); ++k) {
            if (is(parts[k].end, "||") && find(condition, "&&") != condition.end) {
                const Span both = {parts[k].begin, parts[k + 1].end};
                add("wrong_test", 2, both, '(' + text(both) + ')');
            }
            // A look-up that comes before the test of its range goes to the end.
            if (search(parts[k], "[") == none) continue;
            const std::string rest = text({parts[k + 1].begin, condition.end});
            add("bad_index", 2, {parts[k].begin, condition.end},
                rest + ' ' + word(parts[k].end) + ' ' + text(parts[k]));
            if (search({parts[k].end, condition.end}, "[") == none)
                late_tests_.push_back(edits_.back().patches[0]);
        }
    }

    Edits& edits_;
    Patches late_tests_;
};

}  // namespace

void change_conditions(const Analysis& analysis, Edits& edits) {
    Conditions family(analysis, edits);
    for (const Statement& each : analysis.code.statements) {
        if (analysis.matters(each)) family.change(each);
    }
    family.mend_every_late_test();
}

}  // namespace tutor::where
