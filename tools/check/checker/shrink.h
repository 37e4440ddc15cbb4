// From some failure to the smallest that can be found.
#pragma once

#include "checker/subject.h"

namespace checker {

struct Failure {
    Trial trial;
    // Calls that must come first in the same process, for an answer that keeps state.
    Inputs earlier;
    bool depends_on_earlier_calls = false;
    // What fresh memory held, for an answer that is right when it holds something else.
    std::optional<int> fill = std::nullopt;

    bool repeats() const { return !depends_on_earlier_calls || !earlier.empty(); }
};

inline std::optional<Failure> as_failure(std::optional<Trial> trial) {
    return trial ? std::optional<Failure>({std::move(*trial), {}}) : std::nullopt;
}

Failure smallest_failure(const Subject& subject, Trial found);

}  // namespace checker
