#include "checker/autopsy.h"

#include "base/text.h"

namespace checker {
namespace {

void note_prints(const Subject& subject, const Trial& trial, Autopsy& autopsy) {
    constexpr int most_lines = 4;
    const bool crashed =
        trial.outcome.ending == Ending::crashed || trial.outcome.ending == Ending::threw;
    constexpr std::size_t most_bytes = 20'000;
    runner::Session session = subject.watch({trial.input}, Mode::prints, crashed ? 0 : most_bytes);
    autopsy.before_first_call = !session.reached_first_call;
    // How much more got through before it was stopped is a matter of timing.
    if (!crashed) session.printed = session.printed.substr(0, most_bytes);
    const Strings lines = base::lines_of(runner::own_output(session.printed));
    const int first = crashed ? std::max(0, length(lines) - most_lines) : 0;
    for (int i = first; i < std::min(length(lines), first + most_lines); ++i) {
        const std::string line = base::printable(lines[i]);
        autopsy.printed.push_back(base::shorten(line, 74));
        autopsy.printed_more =
            autopsy.printed_more || length(lines) > most_lines || line.size() > 74;
    }
}

}  // namespace

Autopsy examine(const Subject& subject, const Failure& failure) {
    Autopsy autopsy;
    const Trial& trial = failure.trial;
    const Ending ending = trial.outcome.ending;
    const bool slow_to_repeat = trial.outcome.usage.work > 100'000'000 ||
                                ending == Ending::waited || ending == Ending::wrote_too_much;
    if (slow_to_repeat || failure.fill) return autopsy;
    note_prints(subject, trial, autopsy);
    // Where a runaway happens to be stopped is not where its fault is.
    if (trial.returned() || ending == Ending::read_input || trial.ran_away()) return autopsy;

    Inputs calls = failure.earlier;
    calls.push_back(trial.input);
    const std::string report = subject.watch(calls, Mode::trace).printed;
    if (ending == Ending::crashed || ending == Ending::threw)
        autopsy.crash = runner::kind_of_crash(report);
    autopsy.line = runner::line_of_crash(report);
    return autopsy;
}

}  // namespace checker
