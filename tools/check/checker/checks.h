// An exercise's checks: where its inputs come from, and what a right result is.
// docs/contributing.md shows how to write them, in solutions/STEP/NAME/checks.cpp.
#pragma once

#include "checker/kind.h"

namespace checker {

class Evidence;
struct Grid;
struct Moves;

// Only the surest suspects that fit are named, and only a lone one is called likely.
enum class Confidence {
    possible,  // the behaviour has several everyday causes
    likely,    // the answer is right and wrong on just the kinds of input that this predicts
    exact,     // the answer behaves as this mistake does on every input tried
};

struct Suspect {
    const char* mistake;  // its id in the catalogue
    Confidence confidence;
    bool (*fits)(Evidence&);
};
using Suspects = std::vector<Suspect>;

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
    std::string (*fault)(const Input&, const Value& got, const Value& right) = nullptr;
    // A second picture, to stand beside the input.
    Strings (*solution_picture)(const Input&) = nullptr;

    // The rest is for naming a known mistake from how an answer behaves.
    Suspects suspects;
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
