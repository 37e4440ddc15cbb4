// read_code: finds the definitions in a file, and the statements in each function.
#include <algorithm>
#include <utility>

#include "tutor/code.h"
#include "tutor/declarations.h"

namespace tutor {
namespace {

class Reader : Syntax {
public:
    Reader(Code& code, std::vector<std::vector<Token>> macros)
        : Syntax(code), code_(code), macros_(std::move(macros)) {}

    // The contents of the file, of a namespace, or of a struct.
    void definitions(Span span, std::size_t record) {
        for (std::size_t i = span.begin; i < span.end;) i = definition({i, span.end}, record);
    }

private:
    using Kind = Statement::Kind;

    // Where a statement stands: what it belongs to, and where that ends.
    struct Place {
        std::size_t function;
        std::size_t parent;
        std::size_t end;
    };

    [[noreturn]] void give_up(std::size_t i, const std::string& reason) const {
        throw Unreadable(code_.tokens[std::min(i, code_.tokens.size() - 1)].line, reason);
    }

    // What is between the bracket at `i` and its partner.
    Span inside(std::size_t i, const std::string& bracket) const {
        if (!is(i, bracket)) give_up(i, "a " + bracket + " is missing");
        return {i + 1, code_.tokens[i].partner};
    }

    std::size_t semicolon(Span span) const {
        const std::size_t end = find(span, ";");
        if (end == span.end) give_up(span.begin, "a ; is missing");
        return end;
    }

    // Each of the functions that read something gives the index of the token after it.
    std::size_t definition(Span span, std::size_t record) {
        std::size_t i = span.begin;
        if (is(i, "public private protected")) return i + 2;
        if (is(i, "template")) i = std::min(after_angles(i + 1), span.end);
        const std::size_t stop = find({i, span.end}, "; { = operator");
        if (is(stop, "{") && (is(i, "namespace extern") || is(i + 1, "namespace"))) {
            definitions(inside(stop, "{"), none);
            return after(stop);
        }
        const auto kind = record == none ? Variable::Kind::global : Variable::Kind::field;
        std::vector<Variable> variables;
        std::size_t end = 0;
        if (defines_type({i, span.end})) {
            end = type_definition({i, span.end}, kind, variables);
        } else if (const std::size_t body = function_body({i, span.end}); body != none) {
            return named_function({i, body}, record);
        } else {
            end = semicolon({i, span.end});
            if (i == span.begin) variables = declared({i, end}, kind);  // not a template's
        }
        for (Variable& variable : variables) {
            variable.record = record;
            variable.scope = record == none ? Span{variable.token, code_.tokens.size()}
                                            : code_.records[record].body;
            if (record != none) code_.records[record].fields.push_back(code_.variables.size());
            code_.variables.push_back(variable);
        }
        if (!variables.empty()) lambdas({variables[0].token, end});
        return end + 1;
    }

    bool defines_type(Span span) const {
        while (is(span.begin, "typedef static const constexpr")) ++span.begin;
        const std::size_t stop = find(span, "; { ( =");
        return is(span.begin, "struct class union enum") && stop < span.end && is(stop, "{");
    }

    // Reads `struct Cell {...} start, end;` and gives the index of the semicolon.
    std::size_t type_definition(Span span, Variable::Kind kind, std::vector<Variable>& variables) {
        const std::size_t keyword = find(span, "struct class union enum");
        const std::size_t open = find(span, "{");
        if (is(keyword, "struct class")) {
            const std::string name = is_name(keyword + 1) ? code_.tokens[keyword + 1].text : "";
            code_.records.push_back({name, {open, after(open)}, {}});
            definitions(inside(open, "{"), code_.records.size() - 1);
        }
        const std::size_t end = semicolon({after(open), span.end});
        if (!is(span.begin, "typedef")) {
            variables = declarators({keyword, open}, {after(open), end}, kind);
        }
        return end;
    }

    std::size_t parameter_list(Span head) const {
        for (std::size_t i = head.begin; i < head.end && !is(i, "; = {");) {
            if (is(i, "operator")) return find({i + 2, head.end}, "(");
            if (is(i, "(") && is_name(i - 1) && !is(i - 1, "__attribute__")) return i;
            i = is(i, "<") ? after_angles(i) : after(i);
        }
        return head.end;
    }

    // The { of the function whose definition starts here, or none.
    std::size_t function_body(Span span) const {
        bool initialisers = false;
        for (std::size_t i = parameter_list(span); i < span.end && !is(i, "; ="); i = after(i)) {
            initialisers = initialisers || is(i, ":");
            if (is(i, "{") && (!initialisers || is(i - 1, ") }"))) return i;
        }
        return none;
    }

    std::size_t named_function(Span head, std::size_t record) {
        const std::size_t list = parameter_list(head);
        Function found;
        found.name = find(head, "operator") != head.end ? "operator"
                     : is(list - 2, "~")                ? "~"
                                                        : code_.tokens[list - 1].text;
        found.head = head;
        found.record = record;
        return function(found, inside(list, "("));
    }

    std::size_t function(Function found, Span parameters) {
        const std::size_t index = code_.functions.size();
        const Span body = {found.head.end, after(found.head.end)};
        while (!parameters.empty()) {
            const std::size_t comma = find_comma(parameters);
            for (Variable& one : declared({parameters.begin, comma}, Variable::Kind::parameter)) {
                one.function = index;
                one.scope = body;
                found.parameters.push_back(code_.variables.size());
                code_.variables.push_back(one);
            }
            parameters.begin = comma + 1;
        }
        found.body = code_.statements.size();
        code_.functions.push_back(found);
        return statement(body.begin, {index, none, body.end});
    }

    void lambdas(Span span) {
        for (std::size_t i = span.begin; i < span.end; ++i) {
            if (!is(i, "[") || !(is(i - 1, "= ( , { ? : return") || i == span.begin)) continue;
            const std::size_t next = after(i);
            const std::size_t body = find({next, span.end}, "{ ; ) }");
            if (!is(next, "( {") || body == span.end || !is(body, "{")) continue;
            Function found;
            found.is_lambda = true;
            found.head = {i, body};
            if (is(i - 1, "=") && is_name(i - 2)) found.name = code_.tokens[i - 2].text;
            i = function(found, is(next, "(") ? inside(next, "(") : Span{}) - 1;
        }
    }

    std::size_t statement(std::size_t i, Place place) {
        constexpr int deepest = 200;
        if (i >= place.end) give_up(i, "a statement is missing");
        if (++depth_ > deepest) give_up(i, "statements nest too deeply");
        const std::size_t index = code_.statements.size();
        code_.statements.emplace_back();
        if (place.parent != none) code_.statements[place.parent].children.push_back(index);
        at(index).parent = place.parent;
        at(index).function = place.function;
        at(index).line = code_.tokens[i].line;

        const std::size_t first_variable = code_.variables.size();
        place.parent = index;
        const std::size_t end = std::min(contents(i, place), place.end);
        at(index).tokens = {i, end};

        // What a head declares ends with its statement, as does a declaration that is a body.
        const std::size_t parent = at(index).parent;
        const bool in_block = parent != none && at(parent).kind == Kind::block;
        for (std::size_t v = first_variable; v < code_.variables.size(); ++v) {
            Variable& variable = code_.variables[v];
            if (variable.statement == index && !(at(index).kind == Kind::declaration && in_block)) {
                variable.scope.end = end;
            }
        }
        --depth_;
        return end;
    }

    // Indexing a child moves the statements, so no reference to one is kept.
    Statement& at(std::size_t index) { return code_.statements[index]; }

    // Reads the statement at `i`, which is place.parent.
    std::size_t contents(std::size_t i, Place place) {
        const std::size_t self = place.parent;
        if (is(i, "{")) {
            at(self).kind = Kind::block;
            place.end = inside(i, "{").end;
            for (++i; i < place.end;) i = statement(i, place);
            return place.end + 1;
        }
        if (is(i, "if while for switch")) {
            at(self).kind = is(i, "if")       ? Kind::branch
                            : is(i, "switch") ? Kind::selection
                                              : Kind::loop;
            const Span head = inside(is(i + 1, "constexpr") ? i + 2 : i + 1, "(");
            read_head(head, is(i, "for"), place);
            const std::size_t end = statement(head.end + 1, place);
            return is(i, "if") && is(end, "else") ? statement(end + 1, place) : end;
        }
        if (is(i, "do")) {
            at(self).kind = Kind::do_loop;
            const std::size_t tail = statement(i + 1, place);
            if (!is(tail, "while")) give_up(i, "this do has no while");
            at(self).condition = inside(tail + 1, "(");
            return semicolon({tail, place.end}) + 1;
        }
        if (is(i, "try")) {
            at(self).kind = Kind::attempt;
            i = statement(i + 1, place);
            while (is(i, "catch")) i = statement(inside(i + 1, "(").end + 1, place);
            return i;
        }
        if (is(i, "else catch")) give_up(i, "this " + code_.tokens[i].text + " follows nothing");
        if (is(i, "case default") || (is_name(i) && is(i + 1, ":"))) {
            return find({i, place.end}, ":") + 1;
        }
        if (const std::size_t body = loop_macro(i, place); body != none) {
            at(self).kind = Kind::loop;
            return statement(body, place);
        }
        return simple_statement(i, place);
    }

    std::size_t simple_statement(std::size_t i, Place place) {
        const std::size_t self = place.parent;
        if (defines_type({i, place.end})) {
            std::vector<Variable> variables;
            const std::size_t end =
                type_definition({i, place.end}, Variable::Kind::local, variables);
            if (add_locals(variables, place)) at(self).kind = Kind::declaration;
            return end + 1;
        }
        const Span span = {i, semicolon({i, place.end})};
        if (is(i, "using typedef static_assert namespace")) return span.end + 1;
        at(self).kind = is(i, "return break continue goto throw") ? Kind::jump : Kind::expression;
        if (add_locals(declared(span, Variable::Kind::local), place)) {
            at(self).kind = Kind::declaration;
        }
        lambdas(span);
        return span.end + 1;
    }

    void read_head(Span head, bool is_for, Place place) {
        Statement& self = at(place.parent);
        std::size_t split = find(head, ";");
        if (is_for && split == head.end) {
            self.kind = Kind::range_loop;
            split = find(head, ":");
            if (split == head.end) give_up(head.begin, "this for has neither a ; nor a :");
        }
        self.condition = head;
        if (split != head.end) {
            self.init = {head.begin, split};
            self.condition = {split + 1, find({split + 1, head.end}, ";")};
            if (self.condition.end != head.end) self.step = {self.condition.end + 1, head.end};
            std::vector<Variable> variables = declared(self.init, Variable::Kind::local);
            add_locals(variables, place, self.kind == Kind::range_loop ? head.end : none);
        }
        lambdas(head);
    }

    // For `rep(i, n) ...` after `#define rep(i, n) for (int i = ...)`: where the body starts.
    std::size_t loop_macro(std::size_t i, Place place) {
        for (const std::vector<Token>& macro : macros_) {
            if (macro[0].text != code_.tokens[i].text || macro.back().text != ")") continue;
            const auto is_close = [](const Token& token) { return token.text == ")"; };
            const auto loop = std::find_if(macro.begin(), macro.end(), is_close) + 1;
            if (!is(i + 1, "(") || macro.end() - loop < 5 || loop->text != "for") continue;
            if (loop[3].text == macro[2].text && is_name(i + 2) && is(i + 3, ", )")) {
                std::vector<Variable> counter =
                    declarators({}, {i + 2, i + 3}, Variable::Kind::local);
                counter[0].type = loop[2].text;
                add_locals(counter, place);
            }
            return after(i + 1);
        }
        return none;
    }

    bool add_locals(const std::vector<Variable>& variables, Place place, std::size_t from = none) {
        for (Variable variable : variables) {
            variable.statement = place.parent;
            variable.function = place.function;
            variable.scope = {from == none ? variable.token : from, place.end};
            code_.variables.push_back(std::move(variable));
        }
        return !variables.empty();
    }

    Code& code_;
    std::vector<std::vector<Token>> macros_;
    int depth_ = 0;
};

}  // namespace

Code read_code(std::string source) {
    if (source.size() > 100'000) throw Unreadable(1, "the file is longer than 100,000 bytes");
    Code code;
    code.source = std::move(source);
    readers::Tokens tokens = readers::tokenise(code.source);
    if (tokens.trouble) throw *tokens.trouble;
    std::vector<std::vector<Token>> macros;
    for (const std::vector<Token>& words : tokens.directives) {
        if (words[0].text == "define" && words.size() > 1)
            macros.emplace_back(words.begin() + 1, words.end());
    }
    code.tokens = std::move(tokens.code);
    readers::pair_brackets(code.tokens);
    Reader(code, std::move(macros)).definitions({0, code.tokens.size()}, none);
    return code;
}

}  // namespace tutor
