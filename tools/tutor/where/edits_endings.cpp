// What a function may have left undone before it returns.
#include <algorithm>

#include "tutor/where/edit.h"
#include "tutor/where/search_code.h"

namespace tutor::where {
namespace {

class Endings : SearchCode {
public:
    Endings(const Analysis& analysis, Edits& edits) : SearchCode(analysis), edits_(edits) {}

    void add_near(const Statement& each) {
        const std::size_t first = each.tokens.begin;
        if (each.parent == none) {
            begin_function(each);
            end_function(each);
        }
        if (in_block(each) && (is(first, "return") || (each.is_loop() && !loop_around(each))))
            return_early(each);
        if (!is(first, "return") || !variable(first + 1)) return;
        return_entry(each, *variable(first + 1));
        if (is(first + 2, ";")) finish_list(each, *variable(first + 1));
    }

private:
    void add(const char* cause, int rank, const Statement& blamed, const Patch& patch,
             const std::string& subject = "") {
        edits_.push_back({cause, rank, {patch}, blamed.tokens, false, subject});
    }

    void end_function(const Statement& body) {
        const Span close = {body.tokens.end - 1, body.tokens.end};
        if (body.children.empty() || code.functions[body.function].is_lambda) return;
        const Span last = statement(body.children.back()).tokens;
        if (is(last.begin, "return") || search(code.functions[body.function].head, "void") != none)
            return;
        Strings values = results(body);
        for (const Variable* each : visible(close.begin)) values.push_back(each->name);
        const bool throws = is(last.begin, "throw");
        for (const std::string& value : values) {
            edits_.push_back(
                {throws ? mistake::leftover_throw : mistake::missing_return,
                 2,
                 {{throws ? last : Span{close.begin, close.begin}, "return " + value + ';'}},
                 throws ? last : close});
        }
    }

    // The case in which there is nothing to search for is settled first of all.
    void begin_function(const Statement& body) {
        if (body.children.empty() || code.functions[body.function].is_lambda) return;
        const Statement& first = statement(body.children[0]);
        const auto& parameters = code.functions[body.function].parameters;
        for (std::size_t k = 1; k < parameters.size(); ++k) {
            const Variable& start = code.variables[parameters[k - 1]];
            const Variable& target = code.variables[parameters[k]];
            const std::string test = "if (" + start.name + " == " + target.name + ')';
            if (type_of(start) != type_of(target) || is_container(type_of(start)) ||
                base::contains(code.source, test))
                continue;
            const bool gives_list = results(body)[0] == "{}";
            for (const std::string& value :
                 gives_list ? Strings{'{' + start.name + '}'} : Strings{"0", "1"}) {
                add(mistake::start_is_target, 3, first,
                    before(*this, first, test + " return " + value + ';'));
            }
        }
    }

    // Ways to tell from a count, a list or a grid that the search has not got everywhere.
    Strings tests_for_leftovers(const Variable& record,
                                const std::vector<const Variable*>& names) const {
        if (!is_changed(record) || is_queue(record)) return {};
        if (type_of(record) == "vector<string>")
            return {"for (const auto& row : " + record.name + ") if (row.find('.') != row.npos)"};
        const bool is_count = type_of(record) == "int";
        if (!is_count && call_on(record, "push_back insert", record.scope) == none) return {};
        Strings tests;
        if (is_count) tests.push_back("if (" + record.name + " > 0)");
        const std::string count = is_count ? record.name : "int(" + record.name + ".size())";
        for (const Variable* each : names) {
            if (each->kind != Variable::Kind::parameter) continue;
            if (type_of(*each) == "int") tests.push_back("if (" + count + " < " + each->name + ')');
            if (type_of(*each) == "vector<vector<int>>")
                tests.push_back("if (" + count + " < int(" + each->name + ".size()))");
        }
        return tests;
    }

    // One entry of a table is returned, where it may be the largest that is wanted.
    void return_entry(const Statement& end, const Variable& table) {
        const Span value = {end.tokens.begin + 1, end.tokens.end - 1};
        if (type_of(table) != "vector<int>" || value.end == value.begin + 1) return;
        const std::string largest =
            "*std::max_element(" + table.name + ".begin(), " + table.name + ".end())";
        edits_.push_back({mistake::wrong_value, 3, {{value, largest}}, value});
    }

    // A parameter; or a cell, as a pair or as a row and a column, that was found before `place`.
    Key goal_named(const Variable& first, const Statement& place) const {
        if (is_container(type_of(first))) return {};
        if (first.kind == Variable::Kind::parameter) return {{first.name}, type_of(first)};
        if (!is_changed(first) || loop_around(place)) return {};
        if (base::starts_with(type_of(first), "pair")) return {{first.name}, type_of(first)};
        const std::size_t end = std::max(first.token + 1, first.initial.end);
        if (type_of(first) != "int" || !is(end, ",") || !variable(end + 1)) return {};
        return {{first.name, word(end + 1)}, "int"};
    }

    // Whether the list is filled by the search itself, and not on a walk back.
    bool is_in_search_order(const Variable& list) const {
        const std::vector<std::size_t> all = uses(list);
        return std::any_of(all.begin(), all.end(), [&](std::size_t use) {
            const Statement* loop = is(use + 2, pushes) ? loop_around(*statement_at(use)) : nullptr;
            return loop &&
                   (loop->kind == Kind::range_loop || search(loop->tokens, "front") != none);
        });
    }

    void return_early(const Statement& next) {
        // A test for what the search left behind goes straight after it.
        const Statement* place = &next;
        for (const Statement* each = &next;
             each->kind != Kind::block && (each == &next || each->kind == Kind::declaration);) {
            const Statement* earlier = statement_at(each->tokens.begin - 1);
            while (earlier->parent != none && earlier->parent != next.parent)
                earlier = parent(*earlier);
            if (earlier->parent != next.parent) break;
            if (earlier->is_loop()) place = each;
            each = earlier;
        }
        const auto names = visible(place->tokens.begin);
        const auto offer = [&](const std::string& test, const Strings& values,
                               const std::string& subject =
                                   "whether the search has left anything out") {
            for (const std::string& value : values)
                add(mistake::missing_test, 4, *place,
                    before(*this, *place, test + " return " + value + ';'), subject);
        };
        const Strings nothing = {results(next)[0]};
        for (const Variable* a : names) {
            if (is_container(type_of(*a)) && is_changed(*a) && !is_queue(*a) && !next.is_loop() &&
                !loop_around(next)) {
                offer("for (auto&& entry : " + a->name + ") if (entry == " + blank(*a) + ')',
                      nothing);
            }
            if (!next.is_loop() && !loop_around(next)) {
                for (const std::string& test : tests_for_leftovers(*a, names)) offer(test, nothing);
            }
            const Key key = goal_named(*a, *place);
            if (key.parts.empty()) continue;
            const bool is_after_search =
                search({place->tokens.begin, parent(*place)->tokens.end}, "front pop") == none;
            for (const Variable* b : names) {
                const auto [written, kind] = entry(*b, key);
                if (const std::string unseen = is_marked(*b, key).go;
                    !unseen.empty() && is_after_search)
                    offer("if (" + unseen + ')', results(next),
                          "whether `" + as_one_value(key.parts) + "` was reached");
                if (is_constant(*b) && kind == "int")
                    offer("if (" + written + " == 1)", nothing,
                          "whether `" + as_one_value(key.parts) + "` is a wall");
            }
        }
    }

    void finish_list(const Statement& end, const Variable& list) {
        if (!base::starts_with(type_of(list), "vector<") && type_of(list) != "string") return;
        const std::string& name = list.name;
        // If the code means to turn the list round already, it is that code which is wrong.
        const bool is_likely =
            search(list.scope, "reverse swap rbegin") == none && !is_in_search_order(list);
        if (is_likely)
            add(mistake::route_backwards, 2, end,
                before(*this, end, "std::reverse(" + name + ".begin(), " + name + ".end());"));
        const std::string item = element_of(type_of(list));
        for (const Statement& loop : code.statements) {
            if (!loop.is_loop() || call_on(list, pushes, loop.tokens) == none || !in_block(loop) ||
                !list.scope.holds(loop.tokens.begin))
                continue;
            for (const Variable* each : visible(loop.tokens.begin)) {
                if (type_of(*each) != item && type_of(*each) != element_of(item)) continue;
                const std::string value =
                    type_of(*each) == item ? each->name : '{' + each->name + '}';
                const std::string step = name + ".push_back(" + value + ");";
                add(mistake::missing_step, 4, loop, before(*this, loop, step), '`' + name + '`');

                add(mistake::missing_step, 4, loop, behind(*this, loop, step), '`' + name + '`');
            }
        }
    }

    Edits& edits_;
};

}  // namespace

void add_endings(const Analysis& analysis, Edits& edits) {
    Endings family(analysis, edits);
    for (const Statement& each : analysis.code.statements) {
        if (analysis.matters(each)) family.add_near(each);
    }
}

}  // namespace tutor::where
