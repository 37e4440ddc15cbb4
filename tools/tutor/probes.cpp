#include "tutor/probes.h"

#include <cstdio>
#include <vector>

#include "base/text.h"
#include "probe_runtime_text.h"
#include "tutor/declarations.h"

namespace tutor {
namespace {

// Octal escapes keep any path a plain string.
std::string string_literal(const std::string& text) {
    std::string literal = "\"";
    for (const char c : text) {
        char escape[5];
        std::snprintf(escape, sizeof escape, "\\%03o", static_cast<unsigned char>(c));
        literal += escape;
    }
    return literal + '"';
}

std::string probe(const std::string& function, std::size_t statement) {
    return " ::bfs_probe::" + function + "(" + std::to_string(statement) + "); ";
}

class Prober : Syntax {
public:
    explicit Prober(const Code& code)
        : Syntax(code),
          code_(code),
          before_(code.tokens.size()),
          after_(code.tokens.size()),
          dropped_(code.tokens.size()) {}

    std::string probed_source() {
        for (const Struct& record : code_.records) list_fields(record);
        for (std::size_t v = 0; v < code_.variables.size(); ++v) {
            const Variable& variable = code_.variables[v];
            if (variable.kind == Variable::Kind::global) {
                after_[variable.declaration.end] += watch(v);
            }
        }
        for (const Function& function : code_.functions) {
            if (takes_probes(code_, function)) probe_function(function);
        }

        std::string text;
        std::size_t copied = 0;
        for (std::size_t i = 0; i < code_.tokens.size(); ++i) {
            const Token& token = code_.tokens[i];
            text += code_.source.substr(copied, token.offset - copied);
            text += before_[i] + (dropped_[i] ? "" : token.text) + after_[i];
            copied = token.end();
        }
        return text + code_.source.substr(copied);
    }

private:
    using Kind = Statement::Kind;

    void list_fields(const Struct& record) {
        std::string text = " public: void bfs_probe_fields() const {";
        for (const std::size_t v : record.fields) {
            const Variable& field = code_.variables[v];
            if (field.is_static || field.is_reference) continue;
            text += " ::bfs_probe::field(\"" + field.name + "\", this->" + field.name + ");";
        }
        before_[record.body.end - 1] += text + " } ";
    }

    std::string watch(std::size_t index) {
        const Variable& variable = code_.variables[index];
        const std::string& name = variable.name;
        const std::string id = std::to_string(index);
        const std::string start =
            " ::bfs_probe::Watch bfs_probe_" + id + "(" + id + ", ::bfs_probe::Watch::";
        const bool is_const = find(variable.type_tokens, "const") != variable.type_tokens.end;
        const bool is_given = variable.kind == Variable::Kind::parameter;
        // What a const reference names may still change, and so may a pointer to const.
        std::string kind = variable.is_reference ? (is_given ? "given" : "reference") : "owned";
        if (is_const && (is_given || !variable.is_reference) && !base::contains(variable.type, "*"))
            kind = "fixed";

        if (base::contains(variable.type, "volatile")) return "";
        if (variable.kind == Variable::Kind::parameter && variable.dimensions > 0) return "";
        if (variable.kind == Variable::Kind::local && variable.dimensions > 0) {
            std::string sizes;
            std::string item = name;
            for (int level = 0; level < 3; ++level) {
                const bool exists = level < variable.dimensions;
                sizes += exists ? ", sizeof " + item + " / sizeof " + item + "[0]" : ", 0";
                if (exists) item += "[0]";
            }
            return start + kind + ", &" + item + sizes + ");";
        }
        const std::size_t size = find(variable.initial, "[");
        if (variable.kind == Variable::Kind::local && is(variable.initial.begin, "new") &&
            size < variable.initial.end) {
            const std::size_t close = after(size) - 1;
            const std::string count = "bfs_probe_count_" + id;
            before_[variable.declaration.begin] += " ::std::size_t " + count + "; ";
            after_[size] += count + " = (";
            before_[close] += ")";
            return start + "heap, " + name + ", " + count + ", 0, 0);";
        }
        return start + kind + ", " + name + (variable.is_reference ? ", true);" : ");");
    }

    std::string watches(std::size_t statement) {
        std::string text;
        for (std::size_t v = 0; v < code_.variables.size(); ++v) {
            if (code_.variables[v].statement == statement) text += watch(v);
        }
        return text;
    }

    void probe_function(const Function& function) {
        std::string& start = after_[function.head.end];
        start += " ::bfs_probe::Call bfs_probe_call(" + std::to_string(function.body) + ");";
        // An online judge's class keeps in its fields what a program would keep in globals.
        const bool has_object = function.record != none && !function.is_lambda &&
                                code_.records[function.record].name == "Solution" &&
                                find(function.head, "static") == function.head.end;
        for (const std::size_t field :
             has_object ? code_.records[function.record].fields : std::vector<std::size_t>{}) {
            const std::string id = std::to_string(field);
            start += " ::bfs_probe::Watch bfs_probe_" + id + "(" + id +
                     ", ::bfs_probe::Watch::member, this->" + code_.variables[field].name + ");";
        }
        for (const std::size_t parameter : function.parameters) {
            const Variable& given = code_.variables[parameter];
            if (base::contains(given.type, "*"))
                start += " ::bfs_probe::show_tree(" + given.name + ");";
            start += watch(parameter);
        }
        probe_statement(function.body);
    }

    // Braces make room for probes in a body of one statement.
    void probe_body(std::size_t body, const std::string& first, const std::string& last) {
        const Span tokens = code_.statements[body].tokens;
        before_[tokens.begin] += "{" + first;
        probe_statement(body);
        after_[tokens.end - 1] += last + "}";
    }

    void probe_statement(std::size_t index) {
        const Statement& statement = code_.statements[index];
        const std::size_t first = statement.tokens.begin;
        if (statement.kind == Kind::block || statement.kind == Kind::attempt) {
            for (const std::size_t child : statement.children) probe_statement(child);
            return;
        }
        if (statement.kind == Kind::other) return;

        before_[first] += probe(is(first, "return") ? "at_return" : "at", index);
        if (is(first, "delete")) before_[first] += "::bfs_probe::Watch::forget_heap(); ";
        if (is(first, "continue") && code_.loop_around(index) != none) {
            before_[first] += probe("turn", code_.loop_around(index));
        }
        if (statement.kind == Kind::declaration && !may_be_jumped_over(statement)) {
            after_[statement.tokens.end - 1] += watches(index);
        }
        if (!statement.children.empty()) probe_compound(index);
    }

    // A jump may pass `int x;` but not the watch on it.
    bool may_be_jumped_over(const Statement& declaration) const {
        for (const std::size_t sibling : code_.statements[declaration.parent].children) {
            const Span other = code_.statements[sibling].tokens;
            const bool is_label =
                code_.statements[sibling].kind == Kind::other && is(other.end - 1, ":");
            if (is_label && other.begin > declaration.tokens.begin) {
                return find(declaration.tokens, "= ( { <") == declaration.tokens.end;
            }
        }
        return false;
    }

    void probe_compound(std::size_t index) {
        const Statement& statement = code_.statements[index];
        const std::size_t first = statement.tokens.begin;
        const bool has_init = statement.kind != Kind::range_loop && !statement.init.empty();
        // `for (int i = 0; ...)` becomes `{ int i = 0; WATCH for (; ...) }`.
        const bool hoists = has_init && !is(first + 1, "constexpr");
        if (hoists) {
            before_[first] += "{";
            dropped_[first] = dropped_[first + 1] = true;
            after_[statement.init.end] +=
                watches(index) + code_.tokens[first].text + (is(first, "for") ? " (;" : " (");
        }
        for (const std::size_t child : statement.children) {
            probe_body(child, has_init ? "" : watches(index),
                       statement.is_loop() ? probe("turn", index) : "");
        }
        if (hoists) after_[statement.tokens.end - 1] += "}";
    }

    const Code& code_;
    std::vector<std::string> before_, after_;  // each token
    std::vector<bool> dropped_;
};

}  // namespace

bool takes_probes(const Code& code, const Function& function) {
    const bool copies = function.record != none && function.parameters.size() == 1 &&
                        function.name == code.records[function.record].name &&
                        base::contains(code.variables[function.parameters[0]].type, function.name);
    const Syntax syntax(code);
    const bool is_constant =
        syntax.find(function.head, "constexpr") != function.head.end ||
        (function.is_lambda && syntax.is(function.head.begin - 4, "constexpr"));
    return !is_one_of(function.name, "operator ~") && !copies && !is_constant &&
           !code.statements[function.body].children.empty();
}

std::string with_probes(const Code& code, const std::filesystem::path& recording) {
    return std::string(probe_runtime_text) +
           "const char* const bfs_probe::file = " + string_literal(recording.string()) + ";\n" +
           "long long bfs_probe::runs[" + std::to_string(code.statements.size() + 1) + "];\n" +
           "#line 1\n" + Prober(code).probed_source();
}

}  // namespace tutor
