#include "tutor/where/search.h"

#include <algorithm>
#include <map>
#include <utility>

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
checker::Trials make_probes(const checker::Subject& subject) {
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

    return subject.prepare(inputs);
}

class Searcher {
public:
    Searcher(MutantRunner& mutants, const Code& code, const Edits& edits, const Trial& failing,
             long long most_work)
        : mutants_(mutants), code_(code), edits_(edits), failing_(failing), most_work_(most_work) {}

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
            if (const auto single = first_single(tried, menders)) return proof_of(*single);
            if (!found) found = first_complete(right_on(failing_, habits()));
            if (!found) found = in_steps({}, menders);
            if (!found && tried.empty() && !likeliest_only && most_work_ == 0)
                found = first_complete(right_on(failing_, pairs()));
            // Two odd changes can add up to one plain one, which the next round may hold.
            const auto is_plain = [&](std::size_t edit) { return edits_[edit].rank <= 3; };
            if (found && std::all_of(found->begin(), found->end(), is_plain)) break;
            if (likeliest_only || (!found && step_ && step_->mends_most)) break;
        }
        return found ? proof_of(*found) : step_;
    }

private:
    Mending proof_of(const Repair& repair) const {
        return {repair, repair.size(), probes_.size() + 1, false, {}};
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
        while (!repairs.empty() && !mutants_.is_spent()) {
            const Trial* miss = first_miss(repairs[0]);
            if (miss == nullptr) return repairs[0];
            repairs.erase(repairs.begin());
            repairs = right_on(*miss, repairs);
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
            Repair& same = alike[code_.text(patch.span) + '\n' + patch.text];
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
    Repairs pairs() const {
        Repairs repairs;
        for (std::size_t b = 0; b < usable_.size(); ++b) {
            for (std::size_t a = 0; a < std::min(b, most_paired); ++a) {
                // A usual line that is left out may go with any other slip.
                const Edit& first = edits_[usable_[a]];
                const bool is_omission = first.rank <= 2 && first.patches[0].span.empty();
                if ((b < most_paired || is_omission) && fits({usable_[a]}, usable_[b]))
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
            const auto& [gain, repair] = *next;
            const Trial* miss = first_miss(repair);
            if (miss == nullptr) return repair;
            if (so_far.empty() && !step_ && edits_[repair[0]].rank <= 4) {
                const bool mends_most = 2 * gain > std::count(before.begin(), before.end(), false);
                step_ = Mending{repair, 0, 0, mends_most && edits_[repair[0]].rank <= 2, *miss};
            }
            const Repairs menders = right_on(failing_, right_on(*miss, extensions_of(repair)));
            std::optional<Repair> found = first_complete(menders);
            if (!found && repair.size() + 1 < most_faults) found = in_steps(repair, menders);
            if (found) return found;
        }
        return std::nullopt;
    }

    MutantRunner& mutants_;
    const Code& code_;
    const Edits& edits_;
    const Trial& failing_;
    long long most_work_;
    checker::Trials probes_ = make_probes(mutants_.subject());
    std::vector<std::size_t> usable_;
    std::optional<Mending> step_;
};

}  // namespace

std::optional<Mending> search(MutantRunner& mutants, const Code& code, const Edits& edits,
                              const Trial& failing, long long most_work, bool likeliest_only) {
    return Searcher(mutants, code, edits, failing, most_work).run(likeliest_only);
}

int first_harm(MutantRunner& mutants, const Repair& repair, const Trial& failing,
               std::size_t statement) {
    Runs runs;
    for (int visit = 2; visit <= 30; ++visit)
        runs.push_back({repair, &failing, 0, statement, visit});
    const std::vector<bool> passed = mutants.passes(runs);
    const auto too_late = std::find(passed.begin(), passed.end(), false);
    return too_late == passed.end() ? 1 : 1 + static_cast<int>(too_late - passed.begin());
}

}  // namespace tutor::where
