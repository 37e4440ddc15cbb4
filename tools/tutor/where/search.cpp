#include "tutor/where/search.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <utility>

#include "judge/check.h"

namespace tutor::where {
namespace {

using checker::Trial;
using Repairs = std::vector<Repair>;
using Runs = std::vector<MutantRunner::Run>;

// Most faults are among the likeliest edits, so those get a unit to themselves first.
struct Round {
    std::size_t edits;
    std::size_t blind_edits;
    std::size_t own_copies;
};
constexpr Round rounds[] = {{240, 90, 5}, {800, 800, 16}};
constexpr std::size_t screen_size = 40;
constexpr std::size_t most_faults = 4;
constexpr std::size_t most_paired = 60;

// A spread of the checker's own inputs, in which the first few are already varied.
std::deque<Trial> make_probes(const checker::Subject& subject) {
    const checker::Kind& kind = subject.kind;
    checker::Inputs inputs;
    const auto sample = [&](checker::Inputs from, std::size_t most, long long total_size) {
        checker::Random(1).shuffle(from);
        for (std::size_t i = 0; i < from.size() && i < most && total_size > 0; ++i) {
            total_size -= kind.visible_size(from[i]);
            inputs.push_back(std::move(from[i]));
        }
    };
    sample(kind.tiny(), 300, 10'000);
    checker::Inputs random = kind.random();
    const auto is_large = [&](const checker::Input& input) {
        return kind.visible_size(input) > 80;
    };
    random.erase(std::remove_if(random.begin(), random.end(), is_large), random.end());
    sample(random, 200, 6'000);
    checker::Random(1).shuffle(inputs);
    sample(kind.random(), 20, 3'000);
    for (const checker::Family& family : kind.families) {
        inputs.push_back(family.at(40));
        // A limit on calls to a callback bites only on a larger input.
        if (auto larger = family.at(1000); larger.most_questions > 0)
            inputs.push_back(std::move(larger));
    }

    const checker::Trials trials = subject.prepare(inputs);
    return {trials.begin(), trials.end()};
}

class Searcher {
public:
    Searcher(MutantRunner& mutants, const Trial& failing, long long most_work)
        : mutants_(mutants),
          code_(mutants.analysis.code),
          edits_(mutants.edits),
          failing_(failing),
          most_work_(most_work) {}

    std::optional<Mending> run(bool likeliest_only) {
        std::optional<Repair> found;
        Repairs menders;
        std::vector<std::size_t> chosen;
        for (const Round& round : rounds) {
            const std::vector<std::size_t> tried = std::exchange(usable_, chosen_for(round));
            if (std::exchange(chosen, usable_) == usable_ || mutants_.is_spent() ||
                !mutants_.build(usable_) || !right_on(failing_, {{}}).empty())
                break;
            // Only an edit that is in this unit can be switched on.
            const auto is_gone = [&](const Repair& each) {
                return !std::binary_search(usable_.begin(), usable_.end(), each[0]);
            };
            menders.erase(std::remove_if(menders.begin(), menders.end(), is_gone), menders.end());
            if (const auto single = first_single(tried, menders)) return mending_of(*single, true);
            if (!found) found = first_complete(right_on(failing_, habits()));
            if (!found) found = in_steps({}, menders);
            if (!found && !step_ && tried.empty() && !likeliest_only && most_work_ == 0) {
                const Repairs both = right_on(failing_, pairs(menders));
                found = first_complete(both);
                if (!found) found = in_steps({}, both);
            }
            // Two odd changes can add up to one plain one, which the next round may hold.
            const auto is_plain = [&](std::size_t edit) { return edits_[edit].rank <= 3; };
            if (found && std::all_of(found->begin(), found->end(), is_plain)) break;
            if (likeliest_only || (!found && step_ && !is_generic(edits_[step_->front()]))) break;
        }
        if (found) return mending_of(*found, true);
        if (likeliest_only || (!step_ && !best_)) return {};
        const Mending mending = gone_on_from(step_ ? *step_ : *best_);
        return step_ || mending.changes > 0 ? std::optional(mending) : std::nullopt;
    }

private:
    std::string source_with(const Repair& repair) const {
        Patches patches;
        for (const std::size_t edit : repair)
            patches.insert(patches.end(), edits_[edit].patches.begin(), edits_[edit].patches.end());
        return with_headers(patched(code_, patches), code_.source);
    }

    Mending mending_of(const Repair& repair, bool is_proven) {
        Mending mending = {edits_[repair[0]], source_with(repair),
                           is_proven ? static_cast<int>(repair.size()) : 0};
        const std::size_t statement = code_.statement_at(mending.edit.blamed.begin);
        if (statement == none || repair.size() > 1 || failing_.size > 1000 ||
            mutants_.unit().needs_own_copy(repair[0]) ||
            !std::binary_search(usable_.begin(), usable_.end(), repair[0]))
            return mending;
        Runs runs;
        for (int visit = 2; visit <= 30; ++visit)
            runs.push_back({repair, &failing_, 0, statement, visit});
        const std::vector<bool> passed = mutants_.passes(runs);
        const auto too_late = std::find(passed.begin(), passed.end(), false);
        if (too_late != passed.end()) mending.visit += static_cast<int>(too_late - passed.begin());
        return mending;
    }

    // Makes a step forward in the text, and searches again. That finds what one unit cannot hold
    // together: a second fault in the same expression, or one that needs a copy of its own.
    Mending gone_on_from(const Repair& step) {
        Mending mending = mending_of(step, false);
        const Trial* still_wrong = first_miss(step);
        if (still_wrong == nullptr) return mending;
        const Code code = read_code(mending.source);
        const Analysis analysis(code);
        const Edits edits = edits_to_try(mutants_.answer, analysis, {}, false);
        MutantRunner mutants(mutants_.answer, analysis, edits);
        if (const auto rest = Searcher(mutants, *still_wrong, 0).run(true);
            rest && rest->changes > 0) {
            mending.source = rest->source;
            mending.changes = static_cast<int>(step.size()) + rest->changes;
        }
        return mending;
    }

    // Whether the file, so changed, passes the whole check. A small input that it fails is kept.
    bool is_proven(const Repair& repair) {
        if (proofs_left_-- <= 0) return false;
        const judge::Answer& answer = mutants_.answer;
        const judge::Verdict verdict =
            judge::check_to_first_failure({answer.exercise, answer.file, source_with(repair)});
        if (verdict.state == judge::State::solved || verdict.call.empty())
            return verdict.state == judge::State::solved;
        const checker::Subject& subject = mutants_.subject();
        const checker::Input input = subject.kind.parse(verdict.call);
        if (subject.kind.visible_size(input) <= 10 * largest_small_input) {
            probes_.push_back(subject.prepare({input})[0]);
        } else if (is_step_forward(repair)) {
            // It is right on all that is small, so whatever else is wrong is a matter of size.
            step_ = repair;
            proofs_left_ = 0;
        }
        return false;
    }

    // Since each step puts more of the same inputs right, steps can never go round in a circle.
    bool is_step_forward(const Repair& repair) {
        const auto is_plain = [&](std::size_t edit) {
            return edits_[edit].rank <= (is_blind(edits_[edit]) ? 3 : 4);
        };
        if (!std::all_of(repair.begin(), repair.end(), is_plain)) return false;
        if (at_first_.size() < probes_.size()) at_first_ = results({}, 0, probes_.size());
        const std::vector<bool> after = results(repair, 0, probes_.size());
        int gain = 0;
        std::set<std::string> gained;
        for (std::size_t i = 0; i < after.size(); ++i) {
            if (at_first_[i] && !after[i]) return false;
            if (after[i] && !at_first_[i]) gained.insert(probes_[i].right_text);
            gain += i < usual_probes_ && after[i] && !at_first_[i] ? 1 : 0;
        }
        const auto failing = std::count(at_first_.begin(), at_first_.end(), false);
        // An edit that makes the function give one result always is right on many inputs by luck.
        return is_generic(edits_[repair[0]]) ? 3 * gain > 2 * failing && gained.size() > 1
                                             : 12 * gain > failing;
    }

    // Whether `a` is right wherever `b` is, and more. Then `b` only hides a part of the fault.
    bool outdoes(const Repair& a, const Repair& b) {
        if (a == b) return false;
        const std::vector<bool> with_a = results(a, 0, probes_.size());
        const std::vector<bool> with_b = results(b, 0, probes_.size());
        return with_a != with_b &&
               std::equal(with_a.begin(), with_a.end(), with_b.begin(), std::greater_equal<>());
    }

    std::vector<std::size_t> chosen_for(const Round& round) const {
        std::vector<std::size_t> chosen;
        std::size_t blind = 0;
        std::size_t copies = 0;
        for (std::size_t i = 0; i < edits_.size() && chosen.size() < round.edits; ++i) {
            if (is_blind(edits_[i]) && blind++ >= round.blind_edits) continue;
            if (!mutants_.unit().needs_own_copy(i) || copies++ < round.own_copies)
                chosen.push_back(i);
        }
        return chosen;
    }

    // The likeliest edit, not `tried` before, that is enough by itself. Those that mend only some
    // inputs are added to `menders`.
    std::optional<Repair> first_single(const std::vector<std::size_t>& tried, Repairs& menders) {
        Repairs singles;
        for (const std::size_t edit : usable_) {
            if (!std::binary_search(tried.begin(), tried.end(), edit)) singles.push_back({edit});
        }
        // In portions, because every edit that leaves a crash in place may cost a process.
        for (auto from = singles.begin(); from != singles.end();) {
            const auto to = from + std::min<std::ptrdiff_t>(singles.end() - from,
                                                            40 + 2 * (from - singles.begin()));
            const Repairs more = right_on(failing_, {from, to});
            menders.insert(menders.end(), more.begin(), more.end());
            if (auto found = first_complete(more)) return found;
            from = to;
        }
        return std::nullopt;
    }

    Repairs right_on(const Trial& trial, const Repairs& repairs) {
        Runs runs;
        for (const Repair& repair : repairs)
            runs.push_back({repair, &trial, &trial == &failing_ ? most_work_ : 0});
        const std::vector<bool> passed = mutants_.passes(runs);
        Repairs right;
        for (std::size_t i = 0; i < repairs.size(); ++i) {
            if (passed[i]) right.push_back(repairs[i]);
        }
        return right;
    }

    std::vector<bool> results(const Repair& repair, std::size_t from, std::size_t to) {
        Runs runs;
        for (std::size_t i = from; i < std::min(to, probes_.size()); ++i)
            runs.push_back({repair, &probes_[i]});
        return mutants_.passes(runs);
    }

    const Trial* first_miss(const Repair& repair) {
        for (std::size_t from = 0, to = 12; from < probes_.size(); from = to, to *= 7) {
            const std::vector<bool> passed = results(repair, from, to);
            const auto miss = std::find(passed.begin(), passed.end(), false);
            if (miss != passed.end()) return &probes_[from + (miss - passed.begin())];
        }
        return nullptr;
    }

    // The input that refutes the likeliest repair is used to sift all the others.
    std::optional<Repair> first_complete(Repairs repairs) {
        while (!repairs.empty() && !mutants_.is_spent() && proofs_left_ > 0) {
            const Trial* miss = first_miss(repairs[0]);
            if (miss == nullptr && is_proven(repairs[0])) return repairs[0];
            repairs.erase(repairs.begin());
            repairs = right_on(miss ? *miss : probes_.back(), repairs);
        }
        return std::nullopt;
    }

    bool fits(const Repair& repair, std::size_t edit) const {
        return std::all_of(repair.begin(), repair.end(), [&](std::size_t made) {
            return mutants_.unit().go_together(made, edit);
        });
    }

    Repairs extensions_of(const Repair& repair) const {
        Repairs longer;
        for (const std::size_t edit : usable_) {
            if (!fits(repair, edit)) continue;
            longer.push_back(repair);
            longer.back().push_back(edit);
        }
        return longer;
    }

    // The same slip in several places.
    Repairs habits() const {
        std::map<std::string, Repair> alike;
        for (const std::size_t edit : usable_) {
            const Patch& patch = edits_[edit].patches[0];
            const std::string& habit = edits_[edit].habit;
            Repair& same =
                alike[habit.empty() ? code_.text(patch.span) + '\n' + patch.text : habit];
            if (fits(same, edit)) same.push_back(edit);
        }
        Repairs repairs;
        for (const auto& [change, same] : alike) {
            if (same.size() > 1) repairs.push_back(same);
        }
        std::sort(repairs.begin(), repairs.end());
        return repairs;
    }

    // Two faults that hide each other, so that neither edit mends the failing input alone.
    Repairs pairs(const Repairs& menders) const {
        const auto mends = [&](std::size_t edit) {
            return std::count(menders.begin(), menders.end(), Repair{usable_[edit]}) > 0;
        };
        Repairs repairs;
        for (std::size_t b = 0; b < usable_.size(); ++b) {
            for (std::size_t a = 0; a < std::min(b, most_paired); ++a) {
                // A usual line that is left out may go with any other slip.
                const Edit& first = edits_[usable_[a]];
                const bool is_omission = first.rank <= 2 && first.patches[0].span.empty();
                if ((b < most_paired || is_omission) && !mends(a) && !mends(b) &&
                    fits({usable_[a]}, usable_[b]))
                    repairs.push_back({usable_[a], usable_[b]});
            }
        }
        return repairs;
    }

    // Several faults: goes on from those longer repairs that mend most inputs, and break none.
    std::optional<Repair> in_steps(const Repair& so_far, Repairs longer) {
        if (longer.empty()) return std::nullopt;
        longer.resize(std::min<std::size_t>(longer.size(), 24));
        const std::vector<bool> before = results(so_far, 0, screen_size);
        std::multimap<int, Repair, std::greater<>> by_gain;
        for (const Repair& repair : longer) {
            const std::vector<bool> after = results(repair, 0, screen_size);
            int gain = 0;
            for (std::size_t i = 0; i < after.size(); ++i)
                gain += after[i] == before[i] ? 0 : after[i] ? 1 : -100;
            if (gain >= 0) by_gain.emplace(gain, repair);
        }
        int tries = so_far.empty() ? 4 : 1;
        for (auto next = by_gain.begin(); next != by_gain.end() && tries-- > 0; ++next) {
            const Repair& repair = next->second;
            const Trial* miss = first_miss(repair);
            if (miss == nullptr && is_proven(repair)) return repair;
            if (miss == nullptr) continue;
            if (so_far.empty() && !best_ && next->first > 0 && edits_[repair[0]].rank <= 2)
                best_ = repair;
            if (const Repair& top = by_gain.begin()->second;
                so_far.empty() && !step_ && is_step_forward(repair))
                step_ = outdoes(top, repair) ? top : repair;
            const Repairs menders = right_on(failing_, right_on(*miss, extensions_of(repair)));
            std::optional<Repair> found = first_complete(menders);
            if (!found && repair.size() + 1 < most_faults && !is_generic(edits_[repair[0]]))
                found = in_steps(repair, menders);
            if (found) return found;
        }
        return std::nullopt;
    }

    MutantRunner& mutants_;
    const Code& code_;
    const Edits& edits_;
    const Trial& failing_;
    long long most_work_;
    std::deque<Trial> probes_ = make_probes(mutants_.subject());
    std::size_t usual_probes_ = probes_.size();
    std::vector<bool> at_first_;  // which of them the file passes as it is
    int proofs_left_ = 3;
    std::vector<std::size_t> usable_;
    std::optional<Repair> step_;  // forward
    std::optional<Repair> best_;  // of those that only make some inputs right
};

}  // namespace

std::optional<Mending> search(MutantRunner& mutants, const Trial& failing, long long most_work) {
    return Searcher(mutants, failing, most_work).run(false);
}

}  // namespace tutor::where
