// How a wrong answer behaves over many inputs. The catalogue's rules ask it by the names of tests.
#pragma once

#include <map>
#include <set>

#include "checker/autopsy.h"

namespace checker {

class Evidence {
public:
    // Runs the probes: all the tiny and random inputs. `words` are those of the answer's code.
    Evidence(const Subject& subject, const Failure& failure, const Autopsy& autopsy,
             std::set<std::string> words);

    // Takes the name of a test, "!name" for its opposite, or "has:a,b" for any of those words.
    bool shows(const std::string& test);

    const Subject& subject;
    const Failure& failure;
    const Trial& smallest;
    const Autopsy& autopsy;

    bool ended(Ending ending) const { return smallest.outcome.ending == ending; }
    bool passes_tiny() const { return passes_tiny_; }
    bool passes_probes() const { return passes_probes_; }

    // Whether a probe fails, and `test` holds of every probe and of the input that is shown. All of
    // them must have returned.
    bool every_trial(const std::function<bool(const Trial&)>& test) const;
    bool some_trial(bool (*test)(const Trial&)) const;

    // The same over the distances that results imply, entry by entry.
    bool every_entry(const std::function<bool(long long got, long long right)>& test) const;
    bool some_entry(bool (*test)(long long got, long long right)) const;
    Numbers distances(const Input& input, const Value& output) const;

    // Whether `test` picks some probes, and not the input that is shown, and all of them pass.
    bool right_when(const std::function<bool(const Input&)>& test) const;
    bool right_on(Trait trait, int scale) const;

    // The power of the size that work grows as: 1 for linear, 2 for quadratic, 0 if unknown.
    double growth(Trait trait);

private:
    std::set<std::string> words_;
    Inputs probes_;
    Trials trials_;
    bool passes_probes_ = true;
    bool passes_tiny_ = true;
    std::map<Trait, double> growth_;
    std::map<std::string, bool> shown_;
};

}  // namespace checker
