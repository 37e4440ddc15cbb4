#include "checker/shrink.h"

#include "checker/large_inputs.h"

namespace checker {
namespace {

// Shrinking is limited by counts and never by the clock, so it ends at the same input every time.
constexpr int most_rounds = 60;
constexpr long long most_shrinking_work = 400'000'000;
constexpr long long most_shrinking_work_if_runaway = 100'000'000;
constexpr long long most_shrinking_size = 3'000'000;
constexpr long long most_size_to_simplify = 1000;

// Finds where in its family the failure begins.
void bisect(const Subject& subject, Trial& failure) {
    const Family& family = *failure.input.family;
    long long work = failure.outcome.usage.work;
    long long size = 0;
    for (int good = 8; good + 1 < failure.input.scale && size < most_shrinking_size;) {
        if (work > (failure.ran_away() ? most_shrinking_work_if_runaway : most_shrinking_work))
            return;
        Input input = family.at((good + failure.input.scale) / 2);
        input.work_per_unit = failure.input.work_per_unit;
        Trial trial = subject.run({input}).at(0);
        work += trial.outcome.usage.work;
        size += input.size();
        if (trial.passed) {
            good = input.scale;
        } else {
            failure = std::move(trial);
        }
    }
}

void simplify(const Subject& subject, Trial& failure) {
    for (int round = 0; round < most_rounds; ++round) {
        std::optional<Trial> simpler = subject.first_failure(subject.kind.simpler(failure.input));
        if (!simpler || simpler->ran_away()) return;
        failure = std::move(*simpler);
        failure.input.family = nullptr;
    }
}

// The answer is right on this input alone. Looks for two small calls that go wrong together.
Failure after_an_earlier_call(const Subject& subject, const Trial& found) {
    Inputs firsts = subject.kind.tiny();
    firsts.resize(8);
    firsts.push_back(found.input);
    for (const Input& first : firsts) {
        for (const Input& second : {first, found.input}) {
            const Trials both = subject.run({first, second});
            if (length(both) == 2 && both[0].passed && !both[1].passed)
                return {both[1], {first}, true};
        }
    }
    return {found, {}, true};
}

}  // namespace

Failure smallest_failure(const Subject& subject, Trial found) {
    const Kind& kind = subject.kind;
    // Files add up over the calls, so no other input would say more.
    if (found.outcome.ending == Ending::wrote_too_much) return {std::move(found), {}};
    const std::optional<Trial> tiny = subject.first_failure(kind.tiny());
    if (tiny) found = *tiny;
    if ((tiny || !found.ran_away()) && subject.passes({found.input})) {
        return after_an_earlier_call(subject, found);
    }
    if (tiny) return {found, {}};

    // What runs away on a random input usually does on a regular one, which is easier to picture.
    if (found.ran_away() && found.input.family == nullptr) {
        if (auto regular = first_large_failure(subject, 1000)) found = std::move(*regular);
    }
    if (found.input.family != nullptr) bisect(subject, found);
    const bool small = found.input.size() <= (found.input.family ? 100 : most_size_to_simplify);
    if (small && !found.ran_away() && !found.asked_too_much()) simplify(subject, found);
    return {std::move(found), {}};
}

}  // namespace checker
