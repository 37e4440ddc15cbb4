// Tests that a search needs inside its loops, and that may have been left out.
#include <algorithm>

#include "tutor/where/edit.h"
#include "tutor/where/search_code.h"

namespace tutor::where {
namespace {

Test either(const Test& a, const Test& b) {
    return {a.skip + " || " + b.skip, a.go + " && " + b.go};
}

class Guards : SearchCode {
public:
    Guards(const Analysis& analysis, Edits& edits) : SearchCode(analysis), edits_(edits) {}

    void add_near(const Statement& each) {
        if (const std::size_t open = pushed_by(each); open != none) before_push(each, inside(open));
        if (each.kind == Kind::expression) make_conditional(each);
        if (is_open_ended(each)) stop_when_dry(each);
    }

private:
    // The subject says what the new test asks.
    void add(const char* cause, int rank, const Statement& blamed, const Patch& patch,
             const std::string& subject = "") {
        edits_.push_back({cause, rank, {patch}, blamed.tokens, false, subject});
    }

    void before_push(const Statement& push, Span at) {
        const Key key = key_in(at);
        if (is_container(key.type)) {
            return add(mistake::empty_last_layer, 3, push,
                       {push.tokens, "if (!" + key.parts[0] + ".empty()) " + text(push.tokens)});
        }
        if (!loop_around(push)) return;
        for (const Variable* table : visible(push.tokens.begin)) {
            if (table != variable(push.tokens.begin)) test_table(push, at, *table, key);
        }
        test_range(push, at, key);
    }

    // The statement of the loop's body before which a neighbour can first be tested.
    const Statement* first_chance(const Statement& push, Span key) const {
        for (const Statement* each : contents(loop_around(push)->children[0])) {
            if (makes_sense(key, each->tokens.begin) && each->kind != Kind::declaration)
                return each;
        }
        return &push;
    }

    // An early test goes before any look-up; a late one, after the tests that are there.
    Edit guarded(const Statement& push, Span key, const Test& test, bool early) const {
        const Statement* branch = nullptr;
        for (const Statement* outer = &push; !outer->is_loop(); outer = parent(*outer)) {
            if (outer->kind == Kind::branch && (early || !branch) &&
                makes_sense(key, outer->tokens.begin))
                branch = outer;
        }
        const Statement* place = first_chance(push, key);
        const auto skips = [&](const Statement* each) {
            return each->kind == Kind::branch && !each->tokens.holds(push.tokens.begin) &&
                   search(each->tokens, "continue") != none;
        };
        if (branch && !(early && skips(place))) {
            std::string old = text(branch->condition);
            if (find(branch->condition, "||") != branch->condition.end) old = '(' + old + ')';
            const std::string joined = early ? test.go + " && " + old : old + " && " + test.go;
            return {mistake::missing_test, 0, {{branch->condition, joined}}, branch->tokens};
        }
        const Statement* blamed = place;
        while (!early && skips(place) && place->tokens.end <= push.tokens.begin)
            blamed = std::exchange(place, statement_at(place->tokens.end));
        return {mistake::missing_test,
                0,
                {before(*this, *place, "if (" + test.skip + ") continue;")},
                blamed->tokens};
    }

    void guard(int rank, const Statement& push, Span key, const Test& test, bool early,
               const char* cause = mistake::missing_test, const std::string& subject = "") {
        if (test.skip.empty()) return;
        // If the loop has this test already, it is more likely to be in the wrong place.
        const std::string loop = text(loop_around(push)->tokens);
        if (base::contains(loop, "if (" + test.skip + ')')) return;
        edits_.push_back(guarded(push, key, test, early));
        const bool is_there = base::contains(test.skip, " ") &&
                              (base::contains(loop, test.skip) || base::contains(loop, test.go));
        edits_.back().rank = rank + (is_there ? 2 : 0);
        edits_.back().cause = cause;
        edits_.back().subject =
            subject.empty() ? "whether " + quoted(key) + " is within bounds" : subject;
    }

    void test_table(const Statement& push, Span at, const Variable& table, const Key& key) {
        const auto [written, kind] = entry(table, key);
        const Test marked = is_marked(table, key);
        if (is_keyed(type_of(table)))
            guard(uses(table).empty() ? 1 : 4, push, at, {marked.go, marked.skip}, false,
                  mistake::missing_test, "whether " + quoted(at) + " is in `" + table.name + '`');
        if (is_constant(table)) {
            if (key.parts.size() > 1 && !written.empty())
                guard(3, push, at, comparison(written, "==", kind == "char" ? "'#'" : "1"), false,
                      mistake::missing_test, "whether the cell is a wall");
            return;
        }
        guard(2, push, at, marked, false, mistake::never_marks, quoted(at));
        const std::string own = entry(table, taken_at(at.begin)).first;
        if (kind != "int" || own.empty()) return;
        const Statement& place = *first_chance(push, at);
        // A clash is the other case of the test for a new vertex, and so follows it.
        const bool follows = place.kind == Kind::branch && place.tokens.holds(at.begin);
        for (const std::string& value : results(push)) {
            const std::string test = "if (" + written + " == " + own + ") return " + value + ';';
            edits_.push_back({mistake::missing_test,
                              4,
                              {(follows ? behind : before)(*this, place, test)},
                              follows ? end_of(place) : place.tokens,
                              false,
                              "whether `" + written + "` is the same as `" + own + '`'});
        }
        // A count that is added to, on edges that lead no further.
        for (const Statement& each : code.statements) {
            if (each.kind == Kind::expression && search(each.tokens, "+=") != none &&
                makes_sense(at, each.tokens.begin))
                add(mistake::missing_test, 4, each,
                    {each.tokens, "if (" + written + " == " + own + " + 1) " + text(each.tokens)},
                    "whether the edge leads one layer further");
        }
    }

    void test_range(const Statement& push, Span at, const Key& key) {
        if (key.type == "int" || key.type == "string") {
            Edit edit = guarded(push, at,
                                {"!met.insert(" + key.parts[0] + ").second",
                                 "met.insert(" + key.parts[0] + ").second"},
                                false);
            const Statement* outermost = &push;
            while (loop_around(*outermost)) outermost = loop_around(*outermost);
            const std::string type = key.type == "int" ? "int" : "std::string";
            edit.patches.push_back(before(*this, *outermost, "std::set<" + type + "> met;"));
            if (in_block(*outermost))
                edits_.push_back(
                    {mistake::never_marks, 4, edit.patches, edit.blamed, true, quoted(at)});
        }
        if (key.type != "int") return;
        Strings limits;
        for (const Variable* each : visible(at.begin)) {
            const bool is_given = each->kind == Variable::Kind::parameter;
            if (type_of(*each) == "int" &&
                (is_given || search(each->initial, "size length") != none))
                limits.push_back(each->name);
            if (is_given && is_constant(*each) && key.parts.size() > 1) {
                limits.push_back("int(" + each->name + ".size())");
                limits.push_back("int(" + each->name + "[0].size())");
            }
        }
        const auto outside = [&](std::size_t k, const char* sign, const std::string& limit) {
            return either(comparison(key.parts[k], "<", "0"),
                          comparison(key.parts[k], sign, limit));
        };
        for (std::size_t k = 0; k < key.parts.size() && k < 2; ++k) {
            guard(3, push, at, comparison(key.parts[k], "<", "0"), true);
            for (const std::string& limit : limits) {
                for (const char* sign : {">=", ">"}) {
                    guard(4, push, at, comparison(key.parts[k], sign, limit), true);
                    guard(5, push, at, outside(k, sign, limit), true);
                }
            }
        }
        for (std::size_t n = limits.size(); n > 1 && key.parts.size() > 1; --n) {
            guard(5, push, at,
                  either(comparison(key.parts[0], "<", "0"), comparison(key.parts[1], "<", "0")),
                  true);
            guard(5, push, at,
                  either(outside(0, ">=", limits[n - 2]), outside(1, ">=", limits[n - 1])), true);
        }
    }

    // An index that may be the blank of its table; a round that may have found nothing.
    void make_conditional(const Statement& step) {
        const auto only_if = [&](const std::string& test) {
            add(mistake::missing_test, 4, step,
                {step.tokens, "if (" + test + ") " + text(step.tokens)}, "whether `" + test + '`');
        };
        for (std::size_t i = step.tokens.begin; i < step.tokens.end; ++i) {
            if ((is(i, "[") || (is(i, "(") && is(i - 1, "at"))) && is(after(i) - 2, "]"))
                only_if(text(inside(i)) + " != -1");
            if (is(i, "[") && variable(i + 1) && is(i + 2, "]") &&
                search(variable(i + 1)->initial, "[") != none)
                only_if(word(i + 1) + " != -1");
        }
        if (search(step.tokens, "++ +=") == none) return;
        for (const Variable* each : visible(step.tokens.begin)) {
            if (is_container(type_of(*each)) && call_on(*each, pushes, each->scope) != none)
                only_if('!' + each->name + ".empty()");
        }
    }

    // A loop that waits for its goal, and goes on when nothing is left to try.
    void stop_when_dry(const Statement& loop) {
        const auto body = contents(loop.children[0]);
        if (body.empty() || search(loop.condition, "empty size") != none) return;
        for (const Variable* list : visible(loop.tokens.begin)) {
            if (!is_container(type_of(*list)) || is_constant(*list) ||
                search(loop.tokens, list->name) == none)
                continue;
            const std::string stop =
                "if (" + list->name + ".empty()) return " + results(loop)[0] + ';';
            const bool is_refilled = is_queue(*list) ||
                                     search(loop.tokens, "swap clear move") != none ||
                                     base::contains(text(loop.tokens), list->name + " = ");
            if (is_refilled && !base::ends_with(type_of(*list), "]"))
                add(mistake::missing_test, 3, loop, before(*this, *body[0], stop),
                    "whether `" + list->name + "` has run empty");
        }
    }

    Edits& edits_;
};

}  // namespace

void add_guards(const Analysis& analysis, Edits& edits) {
    Guards family(analysis, edits);
    for (const Statement& each : analysis.code.statements) {
        if (analysis.matters(each)) family.add_near(each);
    }
}

}  // namespace tutor::where
