#include "tutor/where/mutant_runner.h"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <sstream>

#include "judge/guards.h"
#include "judge/skeleton.h"

namespace tutor::where {
namespace {

constexpr long long most_work_in_all = 1'200'000'000;
constexpr int most_processes = 700;
constexpr int most_compilations = 6;

// The edits that the compiler's messages mention.
std::set<std::size_t> refused_in(const std::string& log) {
    std::set<std::size_t> refused;
    const std::size_t name = std::string_view(file_of_edits).size();
    for (const std::string& line : base::lines_of(log)) {
        if (base::starts_with(line, file_of_edits) && line.size() > name)
            refused.insert(std::strtoul(line.c_str() + name + 1, nullptr, 10) - 1);
    }
    return refused;
}

std::string plan_line(std::size_t copy, long long steps, long long work, std::size_t statement,
                      int visit, const std::string& choices) {
    std::ostringstream line;
    line << copy << ' ' << steps << ' ' << work << ' ' << statement << ' ' << visit << ' '
         << choices << '\n';
    return line.str();
}

}  // namespace

MutantRunner::MutantRunner(const judge::Answer& answer, const Analysis& analysis,
                           const Edits& edits)
    : answer(answer),
      analysis(analysis),
      edits(edits),
      scratch_(project::memory_folder() / "answers"),
      unit_(analysis, edits, judge::signature(answer.exercise)),
      subject_(judge::subject_for(answer.exercise)) {}

bool MutantRunner::build(std::vector<std::size_t>& chosen) {
    for (int attempt = 0; attempt < most_compilations; ++attempt) {
        const judge::Answer copies(answer.exercise, answer.file, unit_.source(chosen));
        const judge::Compiled compiled =
            judge::compile(copies, judge::Build::instrumented, scratch_.path());
        subject_.launch = judge::launch_of(compiled.program);
        subject_.launch.environment.push_back("BFS_PLAN=" + (scratch_ / "plan").string());
        if (!compiled.program.empty()) return true;
        const std::set<std::size_t> refused = refused_in(compiled.log);
        if (refused.empty()) break;
        const auto is_refused = [&](std::size_t edit) { return refused.count(edit) > 0; };
        chosen.erase(std::remove_if(chosen.begin(), chosen.end(), is_refused), chosen.end());
    }
    return false;
}

bool MutantRunner::is_spent() const {
    return work_ > most_work_in_all || processes_ > most_processes;
}

checker::Trials MutantRunner::run(const std::string& plan, checker::Trials trials) {
    base::write_file(scratch_ / "plan", plan);
    trials = subject_.run_prepared(std::move(trials));
    ++processes_;
    for (const checker::Trial& trial : trials) work_ += trial.outcome.usage.work;
    return trials;
}

std::vector<bool> MutantRunner::passes(const std::vector<Run>& runs) {
    std::vector<bool> passed;
    while (passed.size() < runs.size() && !is_spent()) {
        std::string plan;
        checker::Trials trials;
        // A process gets no more calls than could use up a fair share of the budget.
        for (long long share = 0;
             passed.size() + trials.size() < runs.size() && share < 2'000'000;) {
            const Run& next = runs[passed.size() + trials.size()];
            const long long steps = 600 + 120 * next.trial->size;
            share += steps;
            plan += plan_line(unit_.copy_for(next.repair), steps,
                              next.most_work > 0 ? next.most_work : 400 * steps, next.statement,
                              next.first_visit, unit_.choices_for(next.repair));
            trials.push_back(*next.trial);
        }
        const checker::Trials done = run(plan, std::move(trials));
        for (const checker::Trial& trial : done) {
            const long long most_work = runs[passed.size()].most_work;
            passed.push_back(trial.passed &&
                             (most_work == 0 || trial.outcome.usage.work <= most_work));
        }
        // A repair that has ended one process is not given another.
        while (done.back().outcome.ending > runner::Ending::threw && passed.size() < runs.size() &&
               runs[passed.size()].repair == runs[passed.size() - 1].repair)
            passed.push_back(false);
    }
    passed.resize(runs.size());
    return passed;
}

std::vector<MutantRunner::Cost> MutantRunner::profile(const checker::Trial& trial) {
    const long long size = trial.size;
    const long long work =
        std::min(subject_.budget_for(trial).work / 10 * 9, 40'000'000 + 1000 * size);
    const checker::Trial done = run(plan_line(0, 0, work, 0, 0, "0"), {trial}).at(0);
    std::istringstream numbers(done.outcome.text);
    std::vector<Cost> costs;
    for (Cost cost; numbers >> cost.visits >> cost.work;) costs.push_back(cost);
    return costs;
}

}  // namespace tutor::where
