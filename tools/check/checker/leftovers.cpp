#include "checker/leftovers.h"

namespace checker {
namespace {

// What a table of ints or of bools might take for "seen", "not seen" or a distance.
constexpr int fills[] = {0, 1, -1, 0x01010101, runner::usual_fill};

Subject with_fill(Subject subject, int fill) {
    subject.launch.program = subject.bare_program();
    subject.launch.mode = Mode::painted;
    subject.launch.fill = fill;
    return subject;
}

// The same cells again, after so many calls that a one-byte count of calls has come round.
std::optional<Failure> first_failure_after_many_calls(const Subject& subject) {
    const Kind& kind = subject.kind;
    const Input least = kind.tiny().front();
    // Each is a little larger than the last, and so also has cells that no call has touched.
    int scale = 40;
    Inputs calls = {kind.families.front().at(scale)};
    for (const int gap : {255, 256, 254, 128, 127}) {
        calls.insert(calls.end(), gap - 1, least);
        calls.push_back(kind.families.front().at(scale += 4));
    }
    Trials trials = subject.run(calls);
    for (int i = 0; i < length(trials); ++i) {
        if (trials[i].passed) continue;
        if (i == 0 || !subject.passes({calls[i]})) return Failure{std::move(trials[i]), {}};
        calls.resize(i);
        return Failure{std::move(trials[i]), calls, true};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Failure> first_failure_in_other_memory(const Subject& subject) {
    if (!subject.bare_program) return std::nullopt;
    // Painting the stack takes a while, so these are a sample, with most from the small end.
    Inputs sample;
    for (const Inputs* all : {&subject.kind.tiny(), &subject.kind.random()}) {
        for (int i = 0; i < length(*all); i += 1 + i / 5) sample.push_back((*all)[i]);
    }
    for (const int fill : fills) {
        if (auto trial = with_fill(subject, fill).first_failure(sample))
            return Failure{std::move(*trial), {}, false, fill};
    }
    return std::nullopt;
}

bool depends_on_memory(const Subject& subject, const Input& input) {
    if (!subject.bare_program) return false;
    const bool right_in_zeros = with_fill(subject, fills[0]).passes({input});
    for (const int fill : fills) {
        if (fill != fills[0] && with_fill(subject, fill).passes({input}) != right_in_zeros)
            return true;
    }
    return false;
}

std::optional<Failure> first_random_failure(const Subject& subject) {
    auto failure = as_failure(subject.first_failure(subject.kind.random()));
    if (!failure) failure = first_failure_after_many_calls(subject);
    return failure ? failure : first_failure_in_other_memory(subject);
}

}  // namespace checker
