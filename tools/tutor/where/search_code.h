// The parts of a search in the learner's code: its queues, its tables and its loops. They are known
// by what is done to them, and never by their names.
#pragma once

#include <string>
#include <utility>

#include "tutor/where/analysis.h"

namespace tutor::where {

constexpr std::string_view pushes = "push push_back push_front emplace emplace_back emplace_front";

// The same test both ways round.
struct Test {
    std::string skip;
    std::string go;
};
Test comparison(const std::string& a, const std::string& sign, const std::string& b);

// A vertex, a cell or a state, as the values that name it.
struct Key {
    Strings parts;
    std::string type;  // of the first
};
std::string as_one_value(const Strings& parts);

class SearchCode : public Analysis {
public:
    explicit SearchCode(const Analysis& analysis) : Analysis(analysis) {}

    // The values in some arguments, with any braces or make_pair() round them taken off.
    Spans fields_in(Span arguments) const;
    Key key_in(Span arguments) const;
    // What was last taken from a queue.
    Key taken_at(std::size_t token) const;
    // The key as a set or a map would take it.
    std::string member(const Variable& table, Key key) const;
    // The table's entry for a key, and its type. Empty if the two do not fit.
    std::pair<std::string, std::string> entry(const Variable& table, Key key) const;
    Test is_marked(const Variable& table, const Key& key) const;

    bool is_queue(const Variable& each) const;
    bool is_constant(const Variable& each) const;
    // The bracket that opens what this statement pushes, or none if it is not a push.
    std::size_t pushed_by(const Statement& each) const;
    // Whether the variable is given a new value, or a new entry, at this use of it.
    bool is_written(std::size_t use) const;
    // A loop that does not know beforehand how often it will turn.
    bool is_open_ended(const Statement& each) const;
    // The outermost such loop around this token, or null.
    const Statement* search_around(std::size_t token) const;

    // What a function might return when there is nothing to do.
    Strings results(const Statement& inner) const;
    // The last token of a loop or a branch if that is a brace, and otherwise all of it.
    Span end_of(const Statement& each) const;
};

}  // namespace tutor::where
