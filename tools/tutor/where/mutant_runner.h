// Compiles a unit of edits, and tries them on inputs under the usual guards. Its budget is counted
// in work and in processes, so that it ends at the same point on a busy machine.
#pragma once

#include <vector>

#include "base/files.h"
#include "judge/attempt.h"
#include "tutor/where/unit.h"

namespace tutor::where {

// Edits that are made together, by their indexes. The first is the one to tell of.
using Repair = std::vector<std::size_t>;

class MutantRunner {
public:
    MutantRunner(const judge::Answer& answer, const Analysis& analysis, const Edits& edits);

    // Gives those of the edits that compile. False if the file does not bear being copied.
    bool build(std::vector<std::size_t>& chosen);
    const judge::Answer& answer;
    const Analysis& analysis;
    const Edits& edits;

    const Unit& unit() const { return unit_; }
    const checker::Subject& subject() const { return subject_; }

    struct Run {
        Repair repair;
        const checker::Trial* trial = nullptr;
        long long most_work = 0;  // if it is to be held to less than usual
        // The edits are made only from this visit to this statement on.
        std::size_t statement = 0;
        int first_visit = 0;
    };
    // Whether each run gives a right answer. Once the budget is spent, none does.
    std::vector<bool> passes(const std::vector<Run>& runs);
    bool is_spent() const;

    struct Cost {
        long long visits = 0;
        long long work = 0;
    };
    // Of each statement of the file as it is, until it returns or has had most of its budget.
    std::vector<Cost> profile(const checker::Trial& trial);

private:
    checker::Trials run(const std::string& plan, checker::Trials trials);

    base::Scratch scratch_;
    Unit unit_;
    checker::Subject subject_;
    long long work_ = 0;
    int processes_ = 0;
};

}  // namespace tutor::where
