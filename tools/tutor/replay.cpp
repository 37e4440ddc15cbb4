#include "tutor/replay.h"

#include <algorithm>

#include "judge/guards.h"
#include "tutor/probes.h"

namespace tutor {
namespace {

using runner::Ending;

Code read_or_give_up(const std::string& source) {
    try {
        return read_code(source);
    } catch (const Unreadable& error) {
        throw NoReplay(std::string("the tutor cannot follow the file (") + error.what() + ")");
    }
}

Limits limits_for(const Board& board, bool runs_away) {
    const int places = board.size();
    Limits limits;
    // A place has some four neighbours to try, but a word has 26 for each of its letters.
    const int tries =
        places * (board.layout == Layout::words ? 26 * checker::length(board.labels[0]) : 4);
    limits.repeats =
        runs_away ? std::clamp(2 * tries, 30, 1500) : std::clamp(16 * tries, 200, 5000);
    limits.side = 2 + (board.layout == Layout::grid ? std::max(board.rows(), board.cols)
                                                    : std::min(places, longest_side));
    limits.length = std::clamp(20 * places, 100, 1000);
    limits.steps = runs_away ? 3'000'000 : 40'000'000;
    return limits;
}

// Drops what came before the last call, whose first step then brings in every variable.
void keep_last_call(std::vector<Step>& steps) {
    const auto call = std::find_if(steps.rbegin(), steps.rend(), [](const Step& step) {
        return step.kind == Step::Kind::call && step.depth == 1;
    });
    if (call == steps.rend()) throw NoReplay("none of the lines that ran can take a probe");
    steps.erase(steps.begin(), call.base() - 1);
    steps[0].changes.clear();
    for (std::size_t v = 0; v < steps[0].values.size(); ++v) {
        if (steps[0].values[v]) steps[0].changes.push_back({v, nullptr, steps[0].values[v]});
    }
}

std::string told(const runner::Outcome& outcome) {
    return outcome.ending == Ending::returned ? "returned " + base::shorten(outcome.text, 40)
                                              : runner::what_happened(outcome);
}

}  // namespace

ProbedAnswer::ProbedAnswer(const judge::Answer& answer)
    : folder_(project::memory_folder() / "answers"), code_(read_or_give_up(answer.source)) {
    const judge::Answer copy = answer.with_source(with_probes(code_, folder_ / "recording"));
    // The probes' own work is not the answer's, so the copy's is not counted. Its steps are.
    base::Strings flags;
    if (judge::guards().has(judge::counted_work)) flags = {"-fno-sanitize-coverage=trace-pc"};
    // The first is quicker, but has headers whose names may clash with the learner's.
    for (const judge::Build build : {judge::Build::instrumented, judge::Build::guarded}) {
        if (!copy_.emplace(copy, build, flags).compiled.program.empty()) return;
    }
    throw NoReplay("a copy with probes in it does not compile");
}

Replay ProbedAnswer::replay(const checker::Inputs& calls, const Board& board,
                            const std::optional<runner::Outcome>& real) const {
    const checker::Subject subject = copy_->subject();
    const checker::Trials trials = subject.prepare(calls);
    std::vector<runner::Call> all;
    for (const checker::Trial& trial : trials)
        all.push_back({subject.budget_for(trial), *trial.arguments});
    return replay(judge::launch_of("", runner::Mode::prints), all,
                  limits_for(board, real && real->ending >= Ending::too_much_work), real);
}

Replay ProbedAnswer::replay(runner::Launch launch, std::vector<runner::Call> calls,
                            const Limits& limits,
                            const std::optional<runner::Outcome>& real) const {
    launch.program = copy_->launch.program;
    launch.with_lines = false;
    for (runner::Call& call : calls) {
        call.budget.work *= 100;
        call.budget.milliseconds *= 5;
    }
    const bool runs_away = real && real->ending >= Ending::too_much_work;
    runner::Session session;
    const auto run = [&] { session = runner::run_calls(launch, calls); };
    Replay replay = {record(code_, folder_ / "recording", run, limits)};
    replay.crash = runner::kind_of_crash(session.printed);

    // A runaway is stopped at an arbitrary point, so its copy may end in any way after that.
    const runner::Outcome& copy = session.outcomes.back();
    if (real && !runs_away && (copy.ending != real->ending || copy.text != real->text)) {
        throw NoReplay(
            "your function " + told(*real) + ", but a copy with probes in it " +
            (replay.recording.reached_limit ? "took too long" : told(copy)) +
            ". Code that reads memory which it never set, or has let go, can differ like that");
    }
    keep_last_call(replay.recording.steps);
    return replay;
}

}  // namespace tutor
