// Works out names, fields, subscripts and sums from the recorded values. It runs no code.
#pragma once

#include <deque>

#include "tutor/declarations.h"
#include "tutor/recording.h"

namespace tutor {

// A variable, with the subscripts and fields that follow it.
struct Operand {
    Span span;
    std::size_t variable = none;   // for a reference to the whole of another, that other
    Parts indexes;                 // the subscripts that come straight after the name
    base::Strings index_names;     // and how they are written
    const Value* value = nullptr;  // if it is known
    // If a subscript is out of bounds, then `span` and `value` are those of the list.
    std::optional<long long> missing;
};

class Operands : Syntax {
public:
    Operands(const Code& code, const Step& state) : Syntax(code), code_(code), state_(state) {}

    // In the order in which they begin.
    std::vector<Operand> in(Span span) const;
    const Value* value_of(Span span) const;

private:
    Operand operand_at(std::size_t token) const;
    void apply_subscript(Operand& operand, const Value& index) const;
    const Value* made(Value::Kind kind, long long number) const;

    const Code& code_;
    const Step& state_;
    mutable std::deque<Value> made_;
};

// The values that a step works on. The head of a loop is tested after its own change, and elsewhere
// the changes come last.
const Step& state_for(const Code& code, const Recording& recording, std::size_t step);

// The tokens that a step works out: a condition, or all of a simple statement.
Span tokens_of(const Code& code, const Step& step);

}  // namespace tutor
