// How a wrong answer behaves over many inputs. Causes are inferred from this, never from its text.
#pragma once

#include <functional>
#include <map>

#include "checker/autopsy.h"

namespace checker {

class Evidence {
public:
    // Plain pointers where they will do: each std::function adds to the wait for a first verdict.
    using NumberTest = bool (*)(long long got, long long right);

    // Runs the probes: all the tiny and random inputs.
    Evidence(const Subject& subject, const Failure& failure, const Autopsy& autopsy);

    const Subject& subject;
    const Failure& failure;
    const Trial& smallest;
    const Autopsy& autopsy;

    bool ended(Ending ending) const { return smallest.outcome.ending == ending; }
    bool passes_tiny() const { return passes_tiny_; }
    bool passes_probes() const { return misses_ == 0; }
    const Trials& trials() const { return trials_; }

    // These are false if no probe fails, or if the probes did not all return.
    bool always(Value (*model)(const Input&)) const;
    bool solves_instead(Input (*misread)(const Input&)) const;
    bool every_miss(bool (*test)(const Trial&)) const;
    bool mended_by(Value (*mend)(const Trial&)) const;
    // Over the distances that answers imply, entry by entry.
    bool every_entry(NumberTest test) const;
    bool every_difference(NumberTest test) const;
    bool some_entry(NumberTest test) const;

    // Whether `test` picks some probes, and the answer passes all of those.
    bool right_when(bool (*test)(const Input&)) const;
    bool right_when_search(bool (*test)(const Search&)) const;
    bool right_when_answer(bool (*test)(const Input&, const Value& right)) const;
    bool right_on(Trait trait, int scale) const;

    // The power of the size that work grows as: 1 for linear, 2 for quadratic, 0 if unknown.
    double growth(Trait trait);

    Numbers distances(const Input& input, const Value& output) const;

private:
    bool every_trial(const std::function<bool(const Trial&)>& test) const;
    bool all_entries(const std::function<bool(long long, long long)>& test) const;
    bool right_on_probes(const std::function<bool(const Input&)>& test) const;

    Inputs probes_;
    Trials trials_;
    int misses_ = 0;
    bool passes_tiny_ = true;
    bool all_returned_ = true;
    std::map<Trait, double> growth_;
    mutable std::map<std::pair<Trait, int>, bool> right_on_;
};

// Kinds of search, for right_when_search().
bool has_one_route_to_each(const Search& search);
bool has_no_odd_cycle(const Search& search);
bool is_chain_from_its_end(const Search& search);
bool has_nowhere_to_go(const Search& search);
bool has_one_source(const Search& search);
bool reaches_everything(const Search& search);

}  // namespace checker
