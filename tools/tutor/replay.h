// Records an answer at work, under the guards, and checks that the recording can be believed.
#pragma once

#include <optional>
#include <string>

#include "judge/attempt.h"
#include "runner/crash.h"
#include "tutor/board.h"
#include "tutor/recording.h"

namespace tutor {

// Why there is no replay, as a clause: "a copy with probes in it does not compile".
struct NoReplay : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Replay {
    Recording recording;  // of the last call
    runner::Crash crash = runner::Crash::unknown;
};

// A compiled copy of an answer, with probes in it. Both functions may throw NoReplay.
class ProbedAnswer {
public:
    explicit ProbedAnswer(const judge::Answer& answer);

    const Code& code() const { return code_; }

    // Makes the calls in one process. `real` is what the answer itself made of the last, if that is
    // known, and `board` is its input.
    Replay replay(const checker::Inputs& calls, const Board& board,
                  const std::optional<runner::Outcome>& real) const;

    // The same for any calls. The copy is started as `launch` starts the answer itself.
    Replay replay(runner::Launch launch, std::vector<runner::Call> calls, const Limits& limits,
                  const std::optional<runner::Outcome>& real) const;

private:
    base::Scratch folder_;
    Code code_;
    std::optional<judge::GuardedAnswer> copy_;
};

}  // namespace tutor
