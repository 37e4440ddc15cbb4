#include "checker/subject.h"

#include <algorithm>

namespace checker {
namespace {

Trials untried(const Inputs& inputs) {
    Trials trials(inputs.size());
    for (int i = 0; i < length(inputs); ++i) {
        trials[i].input = inputs[i];
        trials[i].size = inputs[i].size();
        trials[i].arguments = std::make_shared<const std::string>(inputs[i].text());
    }
    return trials;
}

}  // namespace

runner::Budget Subject::budget_for(const Trial& trial) const {
    const Input& input = trial.input;
    const long long size = trial.size;
    runner::Budget budget = runner::budget_for(size);
    if (input.work_per_unit > 0)
        budget.work = std::min(budget.work, runner::fixed_work + input.work_per_unit * size);
    budget.work += 60 * kind.fixed_table;
    budget.memory += 60 * kind.fixed_table;
    // The bare program is not optimised, and takes many more steps for the same work.
    if (launch.mode == Mode::painted) budget.work *= 20;
    return budget;
}

std::vector<runner::Call> Subject::calls_for(const Trials& trials) const {
    std::vector<runner::Call> calls;
    for (const Trial& trial : trials) calls.push_back({budget_for(trial), *trial.arguments});
    return calls;
}

void Subject::find_right_results(Trials& trials) const {
    if (trials.empty() || trials[0].right) return;
    std::vector<Outcome> outcomes;
    if (!checks.oracle) outcomes = runner::run_calls(reference(), calls_for(trials)).outcomes;
    for (int i = 0; i < length(trials); ++i) {
        Trial& trial = trials[i];
        if (!checks.oracle && outcomes.at(i).ending != Ending::returned) {
            throw base::UserError("the exercise's reference " + runner::what_happened(outcomes[i]) +
                                  " on " + base::shorten(*trial.arguments, 200));
        }
        std::string_view text = checks.oracle ? std::string_view() : outcomes[i].text;
        trial.right = checks.oracle ? checks.oracle(trial.input) : checks.result.read(text);
        trial.right_text = trial.right.text();
    }
}

Trials Subject::prepare(const Inputs& inputs) const {
    Trials trials = untried(inputs);
    find_right_results(trials);
    return trials;
}

Trials Subject::run(const Inputs& inputs) const {
    return run_prepared(untried(inputs));
}

Trials Subject::run_prepared(Trials trials) const {
    if (trials.empty()) return trials;
    std::vector<Outcome> outcomes =
        runner::run_calls(launch, calls_for(trials), [&] { find_right_results(trials); }).outcomes;
    trials.resize(outcomes.size());
    for (int i = 0; i < length(trials); ++i) {
        Trial& trial = trials[i];
        trial.outcome = std::move(outcomes[i]);
        if (!trial.returned()) continue;
        std::string_view text = trial.outcome.text;
        trial.passed = text == trial.right_text && !trial.asked_too_much();
        trial.got = text == trial.right_text ? trial.right : checks.result.read(text);
        if (trial.passed || !checks.fault) continue;
        trial.fault = checks.fault(trial.input, trial.got, trial.right).words;
        trial.passed = trial.fault.empty() && !trial.asked_too_much();
    }
    return trials;
}

std::optional<Trial> Subject::first_failure(const Inputs& inputs) const {
    for (Trial& trial : run(inputs)) {
        if (!trial.passed) return std::move(trial);
    }
    return std::nullopt;
}

runner::Session Subject::watch(const Inputs& inputs, Mode mode, std::size_t most_output) const {
    runner::Launch watched = launch;
    watched.mode = mode;
    if (most_output > 0) watched.most_output = most_output;
    return runner::run_calls(watched, calls_for(untried(inputs)));
}

bool Subject::accepts(const Input& input, const Value& got, const Value& right) const {
    return checks.fault ? checks.fault(input, got, right).words.empty()
                        : got.text() == right.text();
}

}  // namespace checker
