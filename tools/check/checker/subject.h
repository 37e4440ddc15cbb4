// The answer under test.
#pragma once

#include "checker/checks.h"
#include "runner/client.h"

namespace checker {

using runner::Ending;
using runner::Mode;
using runner::Outcome;
using runner::Usage;

// One call and what came of it.
struct Trial {
    Input input;
    long long size = 0;
    std::shared_ptr<const std::string> arguments;  // as literals
    Value right;
    std::string right_text;

    Outcome outcome;
    Value got;  // empty if it did not return
    bool passed = false;
    std::string fault;  // what is wrong with `got`, if there is more to say than that it differs

    bool returned() const { return outcome.ending == Ending::returned; }
    bool ran_away() const { return outcome.ending >= Ending::too_much_work; }
    bool asked_too_much() const {
        return input.most_questions > 0 && outcome.usage.questions > input.most_questions;
    }
    bool not_started() const {
        return outcome.ending == Ending::threw && outcome.text == "not started";
    }
};
using Trials = std::vector<Trial>;

class Subject {
public:
    explicit Subject(const Checks& checks) : checks(checks), kind(*checks.kind) {}

    const Checks& checks;
    const Kind& kind;
    runner::Launch launch{""};
    int jobs = 1;  // how many runners it may have at once

    // Gives the answer built with no optimiser or sanitizer, so that fresh memory shows through.
    // It is not set if the answer gives everything a value.
    std::function<std::string()> bare_program;
    // Gives the compiled reference, for checks that have no oracle.
    std::function<runner::Launch()> reference;

    runner::Budget budget_for(const Trial& trial) const;

    // The trials stop short if a call ends the process.
    Trials run(const Inputs& inputs) const;
    std::optional<Trial> first_failure(const Inputs& inputs) const;
    bool passes(const Inputs& inputs) const { return !first_failure(inputs); }
    // All that reached the terminal during the calls.
    runner::Session watch(const Inputs& inputs, Mode mode, std::size_t most_output = 0) const;

    // run() in two parts, of which the first needs no answer.
    Trials prepare(const Inputs& inputs) const;
    Trials run_prepared(Trials trials) const;

    bool accepts(const Input& input, const Value& got, const Value& right) const;

private:
    std::vector<runner::Call> calls_for(const Trials& trials) const;
    void find_right_results(Trials& trials) const;
};

}  // namespace checker
