#include "suspects/evidence.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "suspects/suspects.h"

namespace checker {

Test::Test(bool (*holds)(Evidence&)) : function(holds) {}

Test::Test(bool (*picks)(const Input&))
    : function([picks](Evidence& e) { return e.right_when(picks); }) {}

Test::Test(bool (*picks)(const Search&))
    : function([picks](Evidence& e) {
          return e.right_when([&](const Input& in) { return picks(in.search()); });
      }) {}

Test::Test(bool (*picks)(const Input&, const Value&))
    : function([picks](Evidence& e) {
          return e.right_when(
              [&](const Input& in) { return picks(in, e.subject.checks.oracle(in)); });
      }) {}

Test::Test(bool (*fits)(const Trial&))
    : function([fits](Evidence& e) {
          return e.every_trial([&](const Trial& t) { return t.passed || fits(t); });
      }) {}

Test::Test(bool (*fits)(long long, long long))
    : function([fits](Evidence& e) {
          return e.every_entry(
              [&](long long got, long long right) { return got == right || fits(got, right); });
      }) {}

Test::Test(Value (*model)(const Input&))
    : function([model](Evidence& e) {
          return e.every_trial(
              [&](const Trial& t) { return t.outcome.text == model(t.input).text(); });
      }) {}

Test::Test(Input (*misread)(const Input&))
    : function([misread](Evidence& e) {
          return e.every_trial([&](const Trial& t) {
              const Input other = misread(t.input);
              return e.subject.accepts(other, t.got, e.subject.checks.oracle(other));
          });
      }) {}

Test::Test(Value (*mend)(const Trial&))
    : function([mend](Evidence& e) {
          return e.every_trial([&](const Trial& t) {
              return t.passed || e.subject.accepts(t.input, mend(t), t.right);
          });
      }) {}

const Test& test_called(const std::string& name, const Checks& checks) {
    static const Tests shared[] = {general_tests(), distance_tests(), graph_tests(), grid_tests(),
                                   route_tests()};
    if (checks.tests.count(name) > 0) return checks.tests.at(name);
    for (const Tests& tests : shared) {
        if (tests.count(name) > 0) return tests.at(name);
    }
    throw base::UserError("a known mistake asks for the test " + name + ", and there is none");
}

Evidence::Evidence(const Subject& subject, const Failure& failure, const Autopsy& autopsy,
                   std::set<std::string> words)
    : subject(subject),
      failure(failure),
      smallest(failure.trial),
      autopsy(autopsy),
      words_(std::move(words)),
      probes_(subject.kind.tiny()) {
    const int tiny = length(probes_);
    for (const Input& input : subject.kind.random()) probes_.push_back(input);
    // Waiting for it to stall again would teach nothing.
    trials_ = ended(Ending::waited) ? Trials{smallest} : subject.run(probes_);
    for (int i = 0; i < length(trials_); ++i) {
        passes_probes_ = passes_probes_ && trials_[i].passed;
        passes_tiny_ = passes_tiny_ && (trials_[i].passed || i >= tiny);
    }
}

bool Evidence::shows(const std::string& test) {
    if (test[0] == '!') return !shows(test.substr(1));
    if (base::starts_with(test, "has:")) {
        const Strings words = base::split(test.substr(4), ',');
        return std::any_of(words.begin(), words.end(),
                           [&](const std::string& word) { return words_.count(word) > 0; });
    }
    if (shown_.count(test) == 0) shown_.emplace(test, test_called(test, subject.checks)(*this));
    return shown_[test];
}

bool Evidence::every_trial(const std::function<bool(const Trial&)>& test) const {
    const auto holds = [&](const Trial& t) { return t.returned() && test(t); };
    return !passes_probes_ && holds(smallest) && std::all_of(trials_.begin(), trials_.end(), holds);
}

bool Evidence::some_trial(bool (*test)(const Trial&)) const {
    return std::any_of(trials_.begin(), trials_.end(),
                       [&](const Trial& t) { return t.returned() && test(t); });
}

Numbers Evidence::distances(const Input& input, const Value& output) const {
    if (subject.checks.distances) return subject.checks.distances(input, output);
    if (output.is<Ints>()) return Numbers(output.as<Ints>().begin(), output.as<Ints>().end());
    return output.number() ? Numbers{*output.number()} : Numbers{};
}

bool Evidence::every_entry(const std::function<bool(long long, long long)>& test) const {
    return every_trial([&](const Trial& t) {
        const Numbers got = distances(t.input, t.got);
        const Numbers right = distances(t.input, t.right);
        // A miss that the distances do not show has some other cause.
        return std::equal(got.begin(), got.end(), right.begin(), right.end(), test) &&
               (t.passed || got != right);
    });
}

bool Evidence::some_entry(bool (*test)(long long, long long)) const {
    bool found = false;
    every_entry([&](long long got, long long right) { return !(found = test(got, right)); });
    return found;
}

bool Evidence::right_when(const std::function<bool(const Input&)>& test) const {
    if (passes_probes_ || test(smallest.input)) return false;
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

bool Evidence::right_on(Trait trait, int scale) const {
    Inputs inputs;
    for (const Family& family : subject.kind.families) {
        if (family.trait == trait) inputs.push_back(family.at(scale));
    }
    return subject.passes(inputs);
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

}  // namespace checker
