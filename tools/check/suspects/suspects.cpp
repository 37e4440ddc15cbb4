#include "suspects/suspects.h"

#include <algorithm>

#include "checker/leftovers.h"

namespace checker {
namespace {

bool reads_unset_memory(const Evidence& e) {
    if (e.failure.fill) return true;
    // These crashes read memory too, and the sanitizer has said more about them.
    if (e.autopsy.crash == Crash::freed_memory || e.autopsy.crash == Crash::no_return) return false;
    return !e.passes_probes() && depends_on_memory(e.subject, e.smallest.input);
}

// Too slow, and it prints over eight times as much for an input four times as large.
bool prints_too_much(const Evidence& e) {
    if (!e.smallest.ran_away() || !e.passes_tiny()) return false;
    const Kind& kind = e.subject.kind;
    const Family& family = e.smallest.input.family ? *e.smallest.input.family : kind.families[0];
    const auto bytes_at = [&](int scale) {
        return e.subject.watch({family.at(scale)}, Mode::prints, 1'000'000).printed.size();
    };
    // An answer that queues each vertex many times prints more too, but only where routes abound.
    return family.trait != Trait::many_routes && bytes_at(160) > 8 * bytes_at(40);
}

}  // namespace

Suspects operator+(Suspects some, const Suspects& more) {
    some.insert(some.end(), more.begin(), more.end());
    return some;
}

Suspects renamed(Suspects suspects, const std::string& from, const char* to) {
    for (Suspect& suspect : suspects) {
        if (suspect.mistake == from) suspect.mistake = to;
    }
    return suspects;
}

Suspects without(Suspects suspects, const Strings& mistakes) {
    const auto listed = [&](const Suspect& suspect) {
        return std::count(mistakes.begin(), mistakes.end(), suspect.mistake) > 0;
    };
    suspects.erase(std::remove_if(suspects.begin(), suspects.end(), listed), suspects.end());
    return suspects;
}

Suspects diagnose(Evidence& evidence) {
    if (reads_unset_memory(evidence)) return {{"uninitialised", Confidence::exact, {}}};
    // With state in play, the other tests would be reading noise.
    if (evidence.failure.depends_on_earlier_calls)
        return {{"keeps_state",
                 evidence.failure.repeats() ? Confidence::exact : Confidence::possible,
                 {}}};
    if (evidence.autopsy.before_first_call) return {};
    // It was stopped for its files, which says nothing about its search.
    if (evidence.ended(Ending::wrote_too_much)) return {};
    if (prints_too_much(evidence)) return {{"prints_too_much", Confidence::exact, {}}};
    const Suspects all = evidence.subject.checks.suspects + crash_suspects();
    Suspects fitting;
    for (const Confidence tier : {Confidence::exact, Confidence::likely, Confidence::possible}) {
        for (const Suspect& suspect : all) {
            const auto same = [&](const Suspect& other) {
                return std::string(other.mistake) == suspect.mistake;
            };
            if (suspect.confidence != tier || std::any_of(fitting.begin(), fitting.end(), same))
                continue;
            if (suspect.fits(evidence)) fitting.push_back(suspect);
        }
        if (!fitting.empty()) break;
    }
    return fitting;
}

}  // namespace checker
