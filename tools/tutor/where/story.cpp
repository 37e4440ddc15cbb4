#include "tutor/where/story.h"

#include "tutor/narration.h"

#include <algorithm>
#include <cstdlib>

namespace tutor::where {
namespace {

constexpr std::size_t most_facts = 4;

std::string listed(Strings items) {
    const std::string last = items.back();
    items.pop_back();
    return items.empty() ? last : base::join(items, ", ") + " and " + last;
}

std::string occasion(int visit, bool runs_again) {
    const char* ordinals[] = {"first", "second", "third", "fourth", "fifth"};

    if (visit == 1 && !runs_again) return "When this line ran";
    return visit <= 5 ? std::string("The ") + ordinals[visit - 1] + " time that this line ran"
                      : "When this line had run " + std::to_string(visit - 1) + " times";
}

std::vector<const Step*> visits_to(const Analysis& analysis, const Finding& finding,
                                   const Recording& recording) {
    const std::size_t index = analysis.code.statement_at(finding.token);
    std::vector<const Step*> visits;
    for (const Step& step : recording.steps) {
        const bool is_turn =
            step.kind == Step::Kind::turn && analysis.statement(index).kind == Kind::loop;
        if (step.statement == index && (step.kind == Step::Kind::statement || is_turn))
            visits.push_back(&step);
    }
    return visits;
}

}  // namespace

const Step* moment_of(const Analysis& analysis, const Finding& finding,
                      const Recording& recording) {
    const std::vector<const Step*> visits = visits_to(analysis, finding, recording);

    return finding.visit <= static_cast<int>(visits.size()) ? visits[finding.visit - 1] : nullptr;
}

std::string what_happened(const Analysis& analysis, const Finding& finding,
                          const Recording& recording) {
    const Statement& statement = *analysis.statement_at(finding.token);
    if (recording.steps.empty() || statement.kind == Kind::block) return "";
    const std::size_t visits = visits_to(analysis, finding, recording).size();
    if (visits == 0) return "On this input it never ran.";
    if (!moment_of(analysis, finding, recording)) return "";
    const Step& step = *moment_of(analysis, finding, recording);

    // A loop's step holds its counter as the test saw it.
    const Step& state = statement.is_loop() ? step : *(&step - 1);
    Strings facts = operands_in(analysis.code, state,
                                statement.children.empty() ? statement.tokens : statement.condition,
                                Tense::past);
    facts.resize(std::min(facts.size(), most_facts));
    if (statement.kind == Kind::declaration && finding.edit.cause == "uninitialised")
        return "After this line, " + analysis.word(finding.token) +
               " holds whatever was in memory before.";
    std::string effect;
    const Strings changes = changes_in(analysis.code, step);
    if (step.held && statement.kind != Kind::range_loop)
        effect = *step.held ? "the test was true" : "the test was false";
    if (!changes.empty() && !statement.is_loop())
        effect += (effect.empty() ? "" : ", and ") +
                  ("it had this effect: " + base::shorten(base::join(changes, "; "), 70));
    if (facts.empty() && effect.empty()) return "";
    std::string story = occasion(finding.visit, visits > 1) + ", ";
    if (facts.empty() || effect.empty())
        return story + (facts.empty() ? effect : listed(facts)) + '.';
    effect[0] = effect[0] == 't' ? 'T' : 'I';
    return story + listed(facts) + ". " + effect + '.';
}

std::string how_sure(const Analysis& analysis, const Finding& finding) {
    const std::string lead = "This is a lead, not a proof: ";

    if (finding.evidence == Finding::Evidence::sign)
        return lead + "it is where the suspected mistake would arise in your code.";
    if (finding.evidence == Finding::Evidence::work) {
        const bool is_loop = analysis.statement_at(finding.token)->is_loop();
        return lead + std::to_string(100 * finding.cost.work / finding.all_work) +
               "% of the work on this input is done here. " +
               (is_loop ? "The loop had turned " : "The line had run ") +
               base::count_of(finding.cost.visits, "time") + " when it was stopped.";
    }
    const Mending& mending = finding.mending;
    const Patches& patches = finding.edit.patches;
    const bool adds = patches.size() == 1 && patches[0].span.empty();
    const std::string change = adds ? "one more line next to this one" : "a small change here";
    if (mending.changes == 0)
        return lead + change +
               " mends this input and most others, but something else is wrong too.";
    const std::string result =
        " makes your function right on all " + base::count_of(mending.inputs, "input") + " tried.";
    if (mending.changes == 1) return "Proven: " + change + result;
    return "Proven: " + change + ", with " + base::count_of(mending.changes - 1, "more change") +
           " after it," + result + " Take this one first.";
}

}  // namespace tutor::where
