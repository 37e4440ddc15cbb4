// Steps that a search needs, and that may have been left out: a mark, a push, a pop.
#include "tutor/where/edit.h"
#include "tutor/where/search_code.h"

namespace tutor::where {
namespace {

class Steps : SearchCode {
public:
    Steps(const Analysis& analysis, Edits& edits) : SearchCode(analysis), edits_(edits) {}

    void add_near(const Statement& each) {
        if (each.kind == Kind::declaration || each.kind == Kind::expression) after_look(each);
        if (is(each.tokens.begin, "case default")) end_case(each);
        if (each.kind != Kind::expression) return;
        if (const std::size_t open = pushed_by(each); open != none) return around_push(each, open);
        if (variable(each.tokens.begin)) after_mark(each, terms_from(each.tokens.begin).back());
    }

private:
    // The subject is the variable that the new statement changes.
    void add(const char* cause, int rank, const Statement& blamed, const Patch& patch,
             const std::string& name = "") {
        edits_.push_back(
            {cause, rank, {patch}, blamed.tokens, false, name.empty() ? "" : '`' + name + '`'});
    }

    void around_push(const Statement& push, std::size_t open) {
        const std::size_t first = push.tokens.begin;
        const Variable& list = *variable(first);
        const Key key = key_in(inside(open));
        if (is(first + 1, "[") && after(first + 1) + 2 == open) {
            const Patches mirrored = {{inside(first + 1), text(inside(open))},
                                      {inside(open), text(inside(first + 1))}};
            add(mistake::one_way_edges, 2, push,
                behind(*this, push, patched(code, mirrored, push.tokens)));
        }
        if (is_container(key.type)) {
            add(mistake::not_reset, 3, push, behind(*this, push, key.parts[0] + ".clear();"),
                key.parts[0]);
            return;
        }
        for (const Variable* other : visible(first)) {
            if (other != &list && !is_constant(*other)) mark(push, *other, key);
        }
    }

    void mark(const Statement& push, const Variable& table, const Key& key) {
        const auto offer = [&](int rank, const std::string& step) {
            add(mistake::missing_step, rank, push, before(*this, push, step + ';'), table.name);
        };
        if (base::contains(type_of(table), "set<")) {
            offer(2, table.name + ".insert(" + member(table, key) + ')');
            offer(5, table.name + ".erase(" + member(table, key) + ')');
        }
        if (type_of(table) == "int" && table.kind == Variable::Kind::local &&
            (is(table.initial.begin, "0 1") || is_changed(table))) {
            add(mistake::missing_step, 5, push, behind(*this, push, "++" + table.name + ';'),
                table.name);
        }
        if (base::starts_with(type_of(table), "vector<") && table.initial.empty())
            offer(5, table.name + ".push_back(" + key.parts[0] + ')');
        const auto [written, kind] = entry(table, key);
        if (written.empty()) return;
        if (const std::string from = entry(table, taken_at(push.tokens.begin)).first;
            push.parent != none) {
            // If the entry is written already, it is that value which is wrong.
            for (const Statement* each : contents(push.parent)) {
                const std::size_t sign = find(each->tokens, "=");
                if (sign == each->tokens.end || text({each->tokens.begin, sign}) != written)
                    continue;
                const Span value = {sign + 1, each->tokens.end - 1};
                if (from.empty()) return;
                for (const std::string& other : {from + " + 1", "1 - " + from})
                    edits_.push_back({mistake::wrong_value, 3, {{value, other}}, value});
                return;
            }
        }
        if (kind == "bool") return offer(2, written + " = true");
        if (kind == "char" && key.parts.size() > 1) return offer(3, written + " = '#'");
        for (const std::string& value : {std::string("0"), std::string("1"), key.parts[0]})
            offer(3, written + " = " + value);
        const Key taken = taken_at(push.tokens.begin);
        if (taken.parts.empty()) return;
        offer(3, written + " = " + taken.parts[0]);
        if (const std::string from = entry(table, taken).first; !from.empty()) {
            for (const char* rest : {" + 1", ""}) offer(3, written + " = " + from + rest);
        }
    }

    // A vertex that is marked may need pushing; one marked as it is taken may be a repeat.
    void after_mark(const Statement& mark, Span term) {
        Key key;
        const std::size_t first = term.begin;
        for (std::size_t i = first + 1; is(i, "[") && is(term.end, "="); i = after(i))
            key.parts.push_back(text(inside(i)));
        if (is(first + 2, "insert")) key = key_in(inside(first + 3));
        if (key.parts.empty()) return;
        for (const Variable* queue : visible(first)) {
            const char* method =
                base::starts_with(type_of(*queue), "queue") ? ".push(" : ".push_back(";
            if (is_queue(*queue))
                add(mistake::missing_step, 3, mark,
                    behind(*this, mark, queue->name + method + as_one_value(key.parts) + ");"),
                    queue->name);
        }
        const Statement* loop = loop_around(mark);
        if (loop == nullptr) return;
        if (const Key taken = taken_at(first);
            !taken.parts.empty() && taken.parts[0] == key.parts[0]) {
            const std::string test = is_marked(*variable(first), taken).skip;
            add(mistake::marks_on_pop, 1, mark, before(*this, mark, "if (" + test + ") continue;"));
        }
        if (type_of(*variable(first)) == "string" && makes_sense(term, loop->tokens.begin) &&
            in_block(*loop)) {
            const Patches patches = {
                before(*this, *loop, "const char original = " + text(term) + ';'),
                behind(*this, *loop, text(term) + " = original;")};
            edits_.push_back(
                {mistake::letter_not_restored, 2, patches, end_of(*loop), true, quoted(term)});
        }
    }

    // One case of a switch runs on into the next.
    void end_case(const Statement& label) {
        const Statement* last = statement_at(label.tokens.begin - 1);
        if (last->kind == Kind::expression)
            add(mistake::missing_break, 1, *last, behind(*this, *last, "break;"));
    }

    void after_look(const Statement& look) {
        for (const Variable* queue : visible(look.tokens.begin)) {
            if (call_on(*queue, "front top", look.tokens) == none) continue;
            const char* pop =
                base::starts_with(type_of(*queue), "deque") ? ".pop_front();" : ".pop();";
            add(mistake::never_pops, 1, look, behind(*this, look, queue->name + pop), queue->name);
        }
    }

    Edits& edits_;
};

}  // namespace

void add_steps(const Analysis& analysis, Edits& edits) {
    Steps family(analysis, edits);
    for (const Statement& each : analysis.code.statements) {
        if (analysis.matters(each)) family.add_near(each);
    }
}

}  // namespace tutor::where
