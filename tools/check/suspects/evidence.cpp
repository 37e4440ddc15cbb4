#include "suspects/evidence.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "kinds/oracles.h"

namespace checker {

Evidence::Evidence(const Subject& subject, const Failure& failure, const Autopsy& autopsy)
    : subject(subject),
      failure(failure),
      smallest(failure.trial),
      autopsy(autopsy),
      probes_(subject.kind.tiny()) {
    const int tiny = length(probes_);
    for (const Input& input : subject.kind.random()) probes_.push_back(input);
    // Waiting for it to stall again would teach nothing.
    trials_ = ended(Ending::waited) ? Trials{smallest} : subject.run(probes_);
    for (int i = 0; i < length(trials_); ++i) {
        misses_ += trials_[i].passed ? 0 : 1;
        passes_tiny_ = passes_tiny_ && (trials_[i].passed || i >= tiny);
        all_returned_ = all_returned_ && trials_[i].returned();
    }
}

bool Evidence::every_trial(const std::function<bool(const Trial&)>& test) const {
    return misses_ > 0 && all_returned_ && std::all_of(trials_.begin(), trials_.end(), test);
}

bool Evidence::always(Value (*model)(const Input&)) const {
    return every_trial([&](const Trial& t) { return t.outcome.text == model(t.input).text(); });
}

bool Evidence::solves_instead(Input (*misread)(const Input&)) const {
    return every_trial([&](const Trial& t) {
        const Input other = misread(t.input);
        return subject.accepts(other, t.got, subject.checks.oracle(other));
    });
}

bool Evidence::every_miss(bool (*test)(const Trial&)) const {
    return every_trial([&](const Trial& t) { return t.passed || test(t); });
}

bool Evidence::mended_by(Value (*mend)(const Trial&)) const {
    return every_trial(
        [&](const Trial& t) { return t.passed || subject.accepts(t.input, mend(t), t.right); });
}

Numbers Evidence::distances(const Input& input, const Value& output) const {
    if (subject.checks.distances) return subject.checks.distances(input, output);
    if (output.is<Ints>()) return Numbers(output.as<Ints>().begin(), output.as<Ints>().end());
    return output.number() ? Numbers{*output.number()} : Numbers{};
}

bool Evidence::all_entries(const std::function<bool(long long, long long)>& test) const {
    bool differs = false;
    for (const Trial& trial : trials_) {
        if (!trial.returned()) return false;
        const Numbers got = distances(trial.input, trial.got);
        const Numbers right = distances(trial.input, trial.right);
        if (!std::equal(got.begin(), got.end(), right.begin(), right.end(), test)) return false;
        // A miss that the distances do not show has some other cause.
        if (!trial.passed && got == right) return false;
        differs = differs || got != right;
    }
    return differs;
}

bool Evidence::every_entry(NumberTest test) const {
    return all_entries(test);
}

bool Evidence::every_difference(NumberTest test) const {
    return all_entries(
        [&](long long got, long long right) { return got == right || test(got, right); });
}

bool Evidence::some_entry(NumberTest test) const {
    bool found = false;
    all_entries([&](long long got, long long right) {
        found = test(got, right);
        return !found;
    });
    return found;
}

bool Evidence::right_on_probes(const std::function<bool(const Input&)>& test) const {
    if (misses_ == 0) return false;
    bool picked = false;
    Inputs not_yet_run;
    for (int i = 0; i < length(probes_); ++i) {
        if (!test(probes_[i])) continue;
        picked = true;
        if (i >= length(trials_)) {
            not_yet_run.push_back(probes_[i]);
        } else if (!trials_[i].passed) {
            return false;
        }
    }
    return picked && subject.passes(not_yet_run);
}

bool Evidence::right_when(bool (*test)(const Input&)) const {
    return right_on_probes(test);
}

bool Evidence::right_when_answer(bool (*test)(const Input&, const Value&)) const {
    return right_on_probes([&](const Input& in) { return test(in, subject.checks.oracle(in)); });
}

bool Evidence::right_when_search(bool (*test)(const Search&)) const {
    return right_on_probes([&](const Input& in) { return test(in.search()); });
}

bool Evidence::right_on(Trait trait, int scale) const {
    const auto [known, is_new] = right_on_.emplace(std::make_pair(trait, scale), false);
    if (!is_new) return known->second;
    Inputs inputs;
    for (const Family& family : subject.kind.families) {
        if (family.trait == trait) inputs.push_back(family.at(scale));
    }
    return known->second = subject.passes(inputs);
}

double Evidence::growth(Trait trait) {
    const auto [known, is_new] = growth_.emplace(trait, 0);
    const Kind& kind = subject.kind;
    const auto family = std::find_if(kind.families.begin(), kind.families.end(),
                                     [&](const Family& each) { return each.trait == trait; });
    if (!is_new || family == kind.families.end()) return known->second;

    double work_before = 0;
    double size_before = 0;
    const int last = std::min(std::max(smallest.input.scale, 2560), kind.largest_scale);
    // Two million units of work are enough to show the trend, and the next size might be slow.
    for (int scale = 40; scale <= last && (work_before < 2e6 || scale == 160); scale *= 4) {
        const Trial trial = subject.run({family->at(scale)}).at(0);
        if (!trial.returned() && (!trial.ran_away() || trial.outcome.ending == Ending::too_deep))
            break;
        const auto work = static_cast<double>(trial.outcome.usage.work);
        const auto size = static_cast<double>(trial.input.size());
        if (work_before > 0)
            known->second = std::log(work / work_before) / std::log(size / size_before);
        if (trial.ran_away()) known->second = std::max(known->second, 2.0);
        work_before = work;
        size_before = size;
    }
    return known->second;
}

bool has_one_route_to_each(const Search& search) {
    const Ints group = oracle_groups(search.graph);
    std::size_t ends = 0;
    for (const Ints& list : search.graph) ends += list.size();
    const std::size_t groups = std::set<int>(group.begin(), group.end()).size();
    return has_one_source(search) && ends / 2 + groups <= search.graph.size();
}

bool has_no_odd_cycle(const Search& search) {
    return has_one_source(search) && !oracle_teams(search.graph).empty();
}

bool is_chain_from_its_end(const Search& search) {
    // No two vertices at one distance.
    Ints reached = oracle_distances(search);
    reached.erase(std::remove(reached.begin(), reached.end(), -1), reached.end());
    return std::set<int>(reached.begin(), reached.end()).size() == reached.size();
}

bool has_nowhere_to_go(const Search& search) {
    return std::all_of(search.sources.begin(), search.sources.end(),
                       [&](int source) { return search.graph[source].empty(); });
}

bool has_one_source(const Search& search) {
    return search.sources.size() == 1;
}

bool reaches_everything(const Search& search) {
    const Ints dist = oracle_distances(search);
    return std::count(dist.begin(), dist.end(), -1) == 0;
}

}  // namespace checker
