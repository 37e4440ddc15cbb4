// An exercise's checks: where its inputs come from, and what a right result is.
// docs/contributing.md shows how to write them, in solutions/STEP/NAME/checks.cpp.
#pragma once

#include <map>

#include "checker/kind.h"

namespace checker {

class Evidence;
struct Grid;
struct Moves;
struct Trial;

// A claim about how a wrong answer behaves. What it claims follows from the type of its function.
class Test : public std::function<bool(Evidence&)> {
public:
    template <class Lambda, class = decltype(+std::declval<Lambda>()),
              class = std::enable_if_t<std::is_class_v<Lambda>>>
    Test(Lambda lambda) : Test(+lambda) {}

    Test(bool (*holds)(Evidence&));
    // The answer is right on all the inputs that this picks.
    Test(bool (*picks)(const Input&));
    Test(bool (*picks)(const Search&));
    Test(bool (*picks)(const Input&, const Value& right));
    // Every wrong result fits this; or every wrong distance does.
    Test(bool (*fits)(const Trial&));
    Test(bool (*fits)(long long got, long long right));
    // It always gives what the model gives; or what is right for the input as it is misread.
    Test(Value (*model)(const Input&));
    Test(Input (*misread)(const Input&));
    // This makes every wrong result right.
    Test(Value (*mend)(const Trial&));
};
using Tests = std::map<std::string, Test>;

// What is wrong with a result, in words, and which entry of it if one is to blame.
struct Fault {
    Fault(const char* words) : words(words) {}
    Fault(std::string words, int entry = -1) : words(std::move(words)), entry(entry) {}

    std::string words;  // empty if nothing is
    int entry = -1;
};

// Where some moves over Input::search() have led.
struct Walk {
    int place = 0;
    int cost = 0;
    int load = 0;         // the rest of the state, such as the keys that are held
    std::string carried;  // the same in words: "with 1 hammer left"
};
// Is given a walk that has just made a move, at a cost of 1. It may change the cost and the load,
// and says whether the move is allowed.
using MoveRule = std::function<bool(Walk&)>;

inline MoveRule plain_moves(const Input& /*input*/) {
    return [](Walk&) { return true; };
}

// Gives the right result for an input. Make one from a function with the exercise's own
// parameters, or with just an Input.
class Oracle : public std::function<Value(const Input&)> {
public:
    Oracle() = default;
    Oracle(Value (*function)(const Input&)) : std::function<Value(const Input&)>(function) {}
    template <class Result, class... Parameters>
    Oracle(Result (*function)(Parameters...))
        : Oracle(function, std::index_sequence_for<Parameters...>()) {}

private:
    template <class Result, class... Parameters, std::size_t... index>
    Oracle(Result (*typed)(Parameters...), std::index_sequence<index...> /*indexes*/)
        : std::function<Value(const Input&)>([typed](const Input& in) {
              return Value(typed(in.get<std::decay_t<Parameters>>(index)...));
          }) {}
};

struct Checks {
    explicit Checks(KindPointer kind, Oracle oracle = {})
        : kind(std::move(kind)), oracle(std::move(oracle)) {}

    KindPointer kind;
    // It should not be the reference's search again. Unset, the reference gives the right results.
    Oracle oracle;
    // Where several results are right: what is wrong with this one, or "". Unset, it must be equal.
    Fault (*fault)(const Input&, const Value& got, const Value& right) = nullptr;
    // A second picture, to stand beside the input.
    Strings (*solution_picture)(const Input&) = nullptr;

    // Set if a right answer must find shortest paths. The tutor then holds a replay against them.
    MoveRule (*moves)(const Input&) = nullptr;

    // The rest is for naming a known mistake from how an answer behaves.
    Tests tests;
    // The distances that a result implies. Unset, they are its number or its list.
    Numbers (*distances)(const Input&, const Value&) = nullptr;
    // On a grid: the result under other rules of movement.
    Value (*under_moves)(const Grid&, const Moves&) = nullptr;

    Value result;  // of the type that the exercise returns; checks_of() sets it

    // Leads up to a right result in a verdict. No other can stand in for an empty one.
    std::string lead_for(const Value& right) const {
        return fault && right.length() != 0 ? "One right answer is" : "The right answer is";
    }
};

// Of the exercise with this name. tools/cmake/checks.cpp.in defines it.
const Checks& checks_of(const std::string& exercise);

}  // namespace checker
