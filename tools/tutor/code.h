// A light reading of one C++ file: its functions, statements and declared names. It is not a
// parser. Expressions stay rows of tokens, types stay text, and macros are not expanded.
// Everything refers to everything else by its index in Code, or `none`.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "read/tokens.h"

namespace tutor {

using base::is_one_of;
using readers::none;
using readers::Token;
using readers::Unreadable;

// The tokens from `begin` up to, but not including, `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool empty() const { return begin >= end; }
    bool holds(std::size_t token) const { return begin <= token && token < end; }
};

struct Statement {
    enum class Kind {
        block,        // children: its statements
        expression,   // also a lone ;
        declaration,  // of variables
        jump,         // return, break, continue, goto or throw: see its first token
        branch,       // if; children: the statement for true, and any for false
        loop,         // while, for (;;), or a macro that stands for one; children: the body
        range_loop,   // for (x : xs); children: the body
        do_loop,      // children: the body
        selection,    // switch; children: the body
        attempt,      // try; children: its block, and those of the handlers
        other,        // a label, `case 1:`, `using`, a local struct
    };

    Kind kind = Kind::other;
    Span tokens;  // all of it, with its children and its ;
    // The parts of a head, without brackets and semicolons: for (init; condition; step).
    // In for (x : xs), `init` is x with its type and `condition` is xs.
    Span init, condition, step;
    std::vector<std::size_t> children;
    std::size_t parent = none;  // none for the body of a function or a lambda
    std::size_t function = none;
    int line = 0;

    // What runs as one step: the head of a branch or a loop, and all of a simple statement.
    Span own_tokens() const {
        if (children.empty()) return tokens;
        return {init.empty() ? condition.begin : init.begin,
                step.empty() ? condition.end : step.end};
    }
    bool is_loop() const {
        return kind == Kind::loop || kind == Kind::range_loop || kind == Kind::do_loop;
    }
};

struct Variable {
    enum class Kind { global, parameter, local, field };

    Kind kind = Kind::local;
    std::string name;
    // As written, without `static` and the like: "const std::vector<int>&", "int[4]". Each name
    // of a structured binding has the type of the whole: "auto&".
    std::string type;
    Span type_tokens;          // what the names of one declaration share: no *, & or [4]
    std::size_t token = none;  // its name
    Span initial;              // what follows the =, or the (...) or {...} with its brackets
    Span scope;                // where the name can be used
    int dimensions = 0;        // of a built-in array
    bool is_reference = false;
    bool is_static = false;
    std::size_t statement = none;  // for a local: the declaration, or the loop or branch it heads
    std::size_t function = none;   // for a local or a parameter
    std::size_t record = none;     // for a field
    Span declaration;              // all of it, without the ;
};

struct Function {
    // Without qualifiers. "operator" for any operator, "~" for a destructor. A lambda has the
    // name of the variable that it initialises, or else "".
    std::string name;
    Span head;  // all that stands before the body
    std::size_t body = none;
    std::vector<std::size_t> parameters;  // those that have names
    std::size_t record = none;            // the struct that it is defined in
    bool is_lambda = false;
};

// A struct or a class.
struct Struct {
    std::string name;
    Span body;  // with its braces
    std::vector<std::size_t> fields;
};

struct Code {
    std::string source;
    std::vector<Token> tokens;
    std::vector<Statement> statements;  // in the order in which they begin
    std::vector<Variable> variables;
    std::vector<Function> functions;  // definitions only
    std::vector<Struct> records;

    // The source of these tokens as written, with any comments between them.
    std::string text(Span span) const;
    // The variable that `name` means at this token, or none.
    std::size_t variable_named(std::string_view name, std::size_t token) const;
    // All that can be named at this token, without those that an inner one hides.
    std::vector<std::size_t> variables_at(std::size_t token) const;
    // The innermost statement that holds this token, or none.
    std::size_t statement_at(std::size_t token) const;
    // The innermost loop around this statement in its own function, or none.
    std::size_t loop_around(std::size_t statement) const;
};

// Throws Unreadable, and nothing else, whatever the bytes. Refuses more than 100,000 of them.
Code read_code(std::string source);

}  // namespace tutor
