// What the search for a faulty line asks of the code: its expressions, and roughly their types.
// A wrong guess at a type costs only an edit that is never tried, or that does not compile.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/text.h"
#include "tutor/declarations.h"

namespace tutor::where {

using base::Strings;
using Spans = std::vector<Span>;
using Kind = Statement::Kind;

constexpr std::string_view comparisons = "< <= > >= == !=";

// Here a type has no const, & or std::, and every kind of number is "int". One that
// cannot be worked out is "?".
bool is_container(const std::string& type);
bool is_keyed(const std::string& type);  // a set or a map
// What [] or front() gives.
std::string element_of(const std::string& type);

class Analysis : public Syntax {
public:
    explicit Analysis(const Code& read);

    const Code& code;

    const std::string& word(std::size_t i) const { return code.tokens[i].text; }
    std::string text(Span span) const { return code.text(span); }
    // For a sentence: in backticks, and cut short if it is long.
    std::string quoted(Span span) const { return '`' + base::shorten(text(span), 50) + '`'; }
    Span inside(std::size_t bracket) const { return {bracket + 1, after(bracket) - 1}; }
    // The first of `words` at any depth, or none.
    std::size_t search(Span span, std::string_view words) const;
    // What stands between the `words` that are outside all brackets.
    Spans split(Span span, std::string_view words) const;
    // The simple tests that && and || join.
    Spans tests_in(Span condition) const;

    // The token after `i`, or after the < > that follow it if it names a template.
    std::size_t past_name(std::size_t i) const;

    // Of the code that matters: each expression, and each that is a condition or begins with one.
    Spans expressions() const;
    Spans conditions() const;

    // The variable that this token names, or null.
    const Variable* variable(std::size_t i) const {
        return i < named_.size() ? named_[i] : nullptr;
    }
    std::vector<const Variable*> visible(std::size_t token) const;
    // Whether every name in `span` means the same at `token`.
    bool makes_sense(Span span, std::size_t token) const;
    // Each token that names the variable, but for its declaration.
    std::vector<std::size_t> uses(const Variable& variable) const;
    // The first use in `span` that calls one of these members, or none.
    std::size_t call_on(const Variable& variable, std::string_view members, Span span) const;
    bool is_changed(const Variable& variable) const;

    // For the `a` of a[i].size(): a, a[i] and a[i].size().
    Spans terms_from(std::size_t i) const;
    const std::string& type_of(const Variable& of) const {
        return types_[&of - code.variables.data()];
    }
    std::string type_of(Span term) const;
    // What a table is filled with at first.
    std::string blank(const Variable& table) const;

    const Statement& statement(std::size_t index) const { return code.statements[index]; }
    // Null outside all functions.
    const Statement* statement_at(std::size_t token) const;
    const Statement* parent(const Statement& child) const;
    const Statement* loop_around(const Statement& inner) const;
    // The statements of a block; or the statement itself, if it is not one.
    std::vector<const Statement*> contents(std::size_t index) const;
    bool in_block(const Statement& statement) const;
    bool holds_lambda(Span span) const;
    // False for printing, and for a main() of the learner's own.
    bool matters(const Statement& statement) const;

private:
    void read_aliases();
    std::string plain_type(const std::string& type) const;
    std::string work_out_type(const Variable& variable) const;

    std::vector<const Variable*> named_;  // by each token
    Strings types_;                       // of each variable
    std::map<std::string, std::string> aliases_;
};

}  // namespace tutor::where
