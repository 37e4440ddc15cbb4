// Statements that run at the wrong moment, or should not run at all.
#include <algorithm>

#include "tutor/where/edit.h"
#include "tutor/where/search_code.h"

namespace tutor::where {
namespace {

class Mover : SearchCode {
public:
    Mover(const Analysis& analysis, Edits& edits) : SearchCode(analysis), edits_(edits) {}

    void change(const Statement& each) {
        if (each.kind == Kind::branch) change_branch(each);
        if (each.is_loop() || each.kind == Kind::branch) change_body(each);
        if (each.is_loop() && !is_open_ended(each)) copy_for_each_turn(each);
        const bool is_small = each.tokens.end - each.tokens.begin < 60 && !each.is_loop();
        if (!in_block(each) || each.kind == Kind::other) return;
        if (const Statement* outer = loop_around(each); each.is_loop() && outer && in_block(*outer))
            move(4, each, behind, *outer);
        if (!is_small) return;
        if (each.kind == Kind::declaration) return move_declaration(each);
        edits_.push_back({mistake::extra_line, 4, {{each.tokens, ""}}, each.tokens});
        move_along(each);
        int rank = 3;
        for (const Statement* outer = parent(*parent(each)); outer && rank < 7;
             outer = parent(*outer)) {
            if (!in_block(*outer) || outer->kind == Kind::block) continue;
            move(rank, each, behind, *outer);
            if (each.kind != Kind::jump) move(rank, each, before, *outer);
            rank += 2;
        }
    }

private:
    // Puts a statement before or behind another.
    void move(int rank, const Statement& moved, decltype(before)* side, const Statement& other,
              bool own_copy = false) {
        const Patch to = side(*this, other, text(moved.tokens));
        if (!makes_sense(moved.tokens, to.span.begin)) return;
        const Statement* from_loop = loop_around(moved);
        const Statement* to_loop = loop_around(other);
        std::string fault =
            other.tokens.begin < moved.tokens.begin && side == before ? "too late" : "too early";
        if (moved.parent != other.parent)
            fault =
                other.tokens.holds(moved.tokens.begin) ? "in too few cases" : "in too many cases";
        if (from_loop != to_loop) {
            fault =
                from_loop && other.tokens.holds(from_loop->tokens.begin)
                    ? "too often: on every turn of the loop of line " +
                          std::to_string(from_loop->line)
                    : "too seldom: it is outside the loop of line " + std::to_string(to_loop->line);
        }
        edits_.push_back({mistake::misplaced_line,
                          rank,
                          {{moved.tokens, ""}, to},
                          moved.tokens,
                          own_copy,
                          fault});
    }

    // Past its neighbours, or into them.
    void move_along(const Statement& moved) {
        const auto all = contents(moved.parent);
        const int from = static_cast<int>(std::find(all.begin(), all.end(), &moved) - all.begin());
        for (int to = 0; to < static_cast<int>(all.size()); ++to) {
            const int distance = std::abs(to - from);
            // At the end of its block a `continue` skips nothing, so that would be a deletion.
            const bool is_idle = all[to] == all.back() && search(moved.tokens, "continue") != none;
            if (distance == 0 || distance > 4 || is_idle) continue;
            const auto beside = to < from ? before : behind;
            // Of two neighbours in the wrong order, the first is blamed.
            const int rank = 3 + (to < from) + (distance > 2);
            move(rank, moved, beside, *all[to]);
            if (distance <= 2) move_into(*all[to], moved, 3 + distance);
        }
    }

    void move_into(const Statement& outer, const Statement& moved, int rank) {
        if (outer.children.empty() || rank > 6 || moved.kind == Kind::jump) return;
        const auto body = contents(outer.children[0]);
        if (body.empty()) return;
        move(rank, moved, behind, *body.back());
        move(rank, moved, before, *body.front());
        for (const Statement* inner : body) {
            if (inner->kind == Kind::declaration) move(rank + 1, moved, behind, *inner);
            move_into(*inner, moved, rank + 1);
        }
    }

    // A copy that is made just outside a loop, and so may have only to move in.
    bool is_copied_for(const Variable& each, const Statement& loop) const {
        return each.declaration.end + 1 == loop.tokens.begin && variable(each.initial.begin) &&
               search(each.initial, "(") == none;
    }

    // A variable that is made afresh too often, or too seldom.
    void move_declaration(const Statement& declaration) {
        for (const Variable& each : code.variables) {
            if (each.statement == none || &statement(each.statement) != &declaration ||
                !is_changed(each))
                continue;
            if (const Statement* loop = loop_around(declaration); loop && in_block(*loop))
                move(4, declaration, before, *loop, true);
            const std::string reset = is(each.token + 1, "=") ? " = " + text(each.initial) + ';'
                                      : each.initial.empty()  ? ".clear();"
                                                             : ".assign" + text(each.initial) + ';';
            for (const Statement& loop : code.statements) {
                if (!loop.is_loop() || !each.scope.holds(loop.tokens.begin) ||
                    search(loop.tokens, each.name) == none || contents(loop.children[0]).empty())
                    continue;
                edits_.push_back(
                    {mistake::not_reset,
                     is_copied_for(each, loop) ? 3 : 4,
                     {before(*this, *contents(loop.children[0])[0], each.name + reset)},
                     declaration.tokens,
                     false,
                     '`' + each.name + '`'});
            }
        }
    }

    // A loop over the moves may change the state that every move should start from.
    void copy_for_each_turn(const Statement& loop) {
        const Statement& body = statement(loop.children[0]);
        if (body.kind != Kind::block || search(body.tokens, pushes) == none) return;
        // The patch that changes nothing makes one site of the whole loop.
        const Patch whole = {{loop.tokens.begin, loop.tokens.begin + 1}, word(loop.tokens.begin)};
        Edit all = {mistake::changes_the_current, 5, {whole}, {}};
        for (const Variable* state : visible(loop.tokens.begin)) {
            if (is_copied_for(*state, loop) || is_container(type_of(*state))) continue;
            const std::string copy =
                (base::contains(code.source, "next_" + state->name) ? "new_" : "next_") +
                state->name;
            Edit edit = {all.cause, 3, {whole}, {}};
            edit.patches.push_back(before(*this, statement(body.children[0]),
                                          "auto " + copy + " = " + state->name + ';'));
            for (const std::size_t use : uses(*state)) {
                if (!body.tokens.holds(use)) continue;
                edit.patches.push_back({{use, use + 1}, copy});
                if (edit.blamed.empty() && is_written(use)) edit.blamed = statement_at(use)->tokens;
            }
            if (edit.blamed.empty() || edit.patches.size() < 4) continue;
            edits_.push_back(edit);
            if (all.blamed.empty() || edit.blamed.begin < all.blamed.begin)
                all.blamed = edit.blamed;
            all.patches.insert(all.patches.end(), edit.patches.begin() + 1, edit.patches.end());
        }
        if (!all.blamed.empty()) edits_.push_back(all);
    }

    // A second test may be spoilt by what the branch before it has just done.
    void add_else(const Statement& second) {
        for (const Statement* first : contents(second.parent)) {
            if (first->tokens.end == second.tokens.begin && first->kind == Kind::branch &&
                first->children.size() == 1)
                edits_.push_back(
                    {mistake::misplaced_line,
                     3,
                     {{first->tokens, text(first->tokens) + " else " + text(second.tokens)},
                      {second.tokens, ""}},
                     second.tokens,
                     false,
                     "even when the branch above it has just run"});
        }
    }

    void change_branch(const Statement& branch) {
        const Span head = {branch.tokens.begin, branch.condition.end + 1};
        if (in_block(branch)) add_else(branch);
        if (branch.children.size() == 1) {
            edits_.push_back({mistake::extra_test, 5, {{head, ""}}, branch.condition});
            edits_.push_back({mistake::misplaced_line,
                              5,
                              {{{head.begin, head.begin + 1}, "while"}},
                              head,
                              false,
                              "only once, where it should be a loop"});
            return;
        }
        Patches chain;
        for (const Statement* link = &branch;
             link->kind == Kind::branch && link->children.size() == 2;
             link = &statement(link->children[1])) {
            const std::size_t otherwise = statement(link->children[0]).tokens.end;
            chain.push_back({{otherwise, otherwise + 1}, ""});
        }
        if (in_block(branch)) {
            edits_.push_back({mistake::else_if_chain, 2, chain, chain[0].span});
            edits_.push_back({mistake::else_if_chain, 3, {chain[0]}, chain[0].span});
        }
        const Span yes = statement(branch.children[0]).tokens;
        const Span no = statement(branch.children[1]).tokens;
        edits_.push_back({mistake::extra_line, 5, {{{yes.end, no.end}, ""}}, no});
    }

    // A stray semicolon, or braces that the indentation promises.
    void change_body(const Statement& head) {
        const Statement& body = statement(head.children[0]);
        if (is(body.tokens.begin, ";"))
            return edits_.push_back({mistake::stray_semicolon,
                                     0,
                                     {{body.tokens, ""}},
                                     {head.tokens.begin, head.tokens.begin + 1},
                                     true});
        if (body.kind == Kind::block || !in_block(head) || head.children.size() > 1) return;
        const auto margin = [&](const Statement& each) {
            const std::size_t offset = code.tokens[each.tokens.begin].offset;
            return offset - code.source.rfind('\n', offset);
        };
        Span indented = {head.tokens.end, head.tokens.end};
        for (const Statement* next : contents(head.parent)) {
            if (next->tokens.begin == indented.end && margin(*next) > margin(head))
                indented.end = next->tokens.end;
        }
        if (!indented.empty())
            edits_.push_back({mistake::missing_braces,
                              0,
                              {behind(*this, body, text(indented)), {indented, ""}},
                              {head.tokens.begin, head.tokens.begin + 1},
                              true});
    }

    Edits& edits_;
};

}  // namespace

void move_statements(const Analysis& analysis, Edits& edits) {
    Mover family(analysis, edits);
    for (const Statement& each : analysis.code.statements) {
        if (analysis.matters(each)) family.change(each);
    }
}

}  // namespace tutor::where
