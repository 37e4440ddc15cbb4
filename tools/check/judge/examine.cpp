#include "judge/examine.h"

#include <algorithm>

#include "catalogue/catalogue.h"
#include "checker/leftovers.h"
#include "read/tokens.h"
#include "suspects/suspects.h"

namespace judge {
namespace {

using checker::length;
using checker::literals;
using checker::Trial;
using runner::Ending;

// For lists too long to compare by eye.
std::string first_difference(const checker::Ints& got, const checker::Ints& right) {
    if (got.size() != right.size()) {
        return "Yours has " + base::count_of(length(got), "entry", "entries") +
               ", and there should be " + base::with_commas(length(right)) + '.';
    }
    const auto [yours, ours] = std::mismatch(got.begin(), got.end(), right.begin());
    return "Entry " + literals(yours - got.begin()) + " should be " + literals(*ours) + ", not " +
           literals(*yours) + '.';
}

// A long list is cut between two of its entries.
std::string brief(const std::string& literal) {
    constexpr std::size_t most = 44;
    if (literal.size() <= most + 2) return literal;
    if (literal[0] == '"') return base::shorten(literal, most) + '"';
    const std::string kept = literal.substr(0, std::min(literal.rfind(", ", most - 8), most));
    const auto open =
        std::count(kept.begin(), kept.end(), '{') - std::count(kept.begin(), kept.end(), '}');
    return kept + ", ..." + std::string(open, '}');
}

std::string remark_on(const Trial& trial) {
    if (trial.asked_too_much() && trial.outcome.text == trial.right_text) {
        return "But it took " + base::count_of(trial.outcome.usage.questions, "call") +
               " to neighbors, and the limit here is " +
               base::with_commas(trial.input.most_questions) + '.';
    }
    if (!trial.fault.empty() || !trial.returned()) return trial.fault;
    if (!trial.right.is<checker::Ints>() || trial.right.length() <= 3 ||
        trial.outcome.text == trial.right_text)
        return "";
    return first_difference(trial.got.as<checker::Ints>(), trial.right.as<checker::Ints>());
}

bool was_stopped_by_the_clock(const checker::Subject& subject, const Trial& trial) {
    return trial.outcome.ending == Ending::too_much_work &&
           trial.outcome.usage.work <= subject.budget_for(trial).work;
}

// Nothing in these endings shows that the answer caused them, so the reference has to pass.
void rule_out_the_machine(const Answer& answer, const Trial& trial,
                          const checker::Autopsy& autopsy) {
    const Ending ending = trial.outcome.ending;
    const bool is_in_doubt =
        autopsy.before_first_call || ending == Ending::waited ||
        (ending == Ending::crashed && autopsy.crash == runner::Crash::unknown) ||
        was_stopped_by_the_clock(subject_for(answer.exercise), trial);
    if (!is_in_doubt) return;
    const GuardedAnswer reference({answer.exercise, answer.exercise.reference()});
    checker::Input input = trial.input;
    input.work_per_unit = 0;
    if (const auto failure = reference.subject().first_failure({input})) {
        throw base::MachineFault("the course's own answer " +
                                 runner::what_happened(failure->outcome) + " too.");
    }
}

bool never_gets_past_the_throw(const checker::Subject& subject) {
    const checker::Trials trials = subject.run(subject.kind.tiny());
    return std::all_of(trials.begin(), trials.end(),
                       [](const Trial& each) { return each.not_started(); });
}

checker::Failure shrunk(const checker::Subject& subject, checker::Failure found) {
    if (found.fill || found.depends_on_earlier_calls) return found;
    checker::Failure failure = smallest_failure(subject, std::move(found.trial));
    if (!failure.depends_on_earlier_calls) return failure;
    // What looks like state may be whatever the earlier calls left on the stack.
    const auto other = first_failure_in_other_memory(subject);
    return other && depends_on_memory(subject, other->trial.input) ? *other : failure;
}

Verdict first_account(const checker::Subject& subject, const checker::Failure& failure) {
    const checker::Checks& checks = subject.checks;
    const checker::Kind& kind = subject.kind;
    const Trial& trial = failure.trial;
    Verdict verdict;
    verdict.state = State::not_yet;
    verdict.call = trial.input.text();
    for (const checker::Input& input : failure.earlier)
        verdict.earlier_calls.push_back(input.text());
    verdict.needs_earlier_calls = failure.depends_on_earlier_calls;
    verdict.fill = failure.fill.value_or(runner::usual_fill);
    verdict.needs_fill = failure.fill.has_value();
    verdict.work_per_unit = trial.input.work_per_unit;
    verdict.call_is_code = kind.signature.is_code;
    verdict.noun = kind.noun;
    verdict.measure = kind.describe(trial.input);
    if (trial.input.family != nullptr) verdict.family = trial.input.family->description;
    verdict.picture = kind.draw(trial.input);
    if (checks.solution_picture && !verdict.picture.empty())
        verdict.solution_picture = checks.solution_picture(trial.input);
    verdict.is_tiny = kind.visible_size(trial.input) <= checker::largest_tiny_input;
    verdict.ending = trial.outcome.ending;
    verdict.got = trial.returned() ? brief(trial.outcome.text) : trial.outcome.text;
    if (trial.outcome.text.size() < 10'000) verdict.whole_result = trial.outcome.text;
    verdict.expected = brief(trial.right_text);
    verdict.expected_lead = checks.lead_for(trial.right);
    verdict.remark = remark_on(trial);
    verdict.may_be_luck = !failure.repeats() || was_stopped_by_the_clock(subject, trial);
    return verdict;
}

// Among them is "recursion", if a function calls itself.
std::set<std::string> words_of(const std::string& source) {
    std::set<std::string> words;
    std::string last, function;
    int depth = 0;
    for (const readers::Token& token : readers::tokenise(source).code) {
        depth += token.text == "{" ? 1 : token.text == "}" ? -1 : 0;
        if (token.text == "(" && depth == 0) function = last;
        if (token.text == "(" && depth > 0 && last == function) words.insert("recursion");
        words.insert(last = token.text);
    }
    return words;
}

// Of the strongest rules that hold, all must be for one mistake. Otherwise none is named.
void name_known_mistake(const Answer& answer, checker::Evidence& evidence, Verdict& verdict) {
    if (verdict.before_first_call || verdict.ending == Ending::wrote_too_much) return;
    for (const std::string& strength : base::split(catalogue::strengths, ' ')) {
        std::set<std::string> fitting;
        for (const catalogue::Mistake& mistake : catalogue::mistakes()) {
            for (const catalogue::Rule& rule : mistake.rules) {
                if (rule.strength == strength &&
                    catalogue::takes_in(rule.exercises, answer.exercise.name) &&
                    std::all_of(rule.tests.begin(), rule.tests.end(),
                                [&](const std::string& test) { return evidence.shows(test); }))
                    fitting.insert(mistake.id);
            }
        }
        if (fitting.size() == 1) verdict.mistake = *fitting.begin();
        verdict.fits_exactly = fitting.size() == 1 && base::is_one_of(strength, "sure exact");
        // With state in play, the weaker rules would be reading noise.
        if (!fitting.empty() || verdict.needs_earlier_calls) return;
    }
}

}  // namespace

Verdict examine(const Answer& answer, const checker::Subject& subject, checker::Failure found) {
    if (found.trial.not_started() && never_gets_past_the_throw(subject)) {
        Verdict verdict;
        verdict.explanation = {"Every call still ends at the line that throws \"not started\".",
                               "If your code is written, replace that line with your return."};
        return verdict;
    }
    const checker::Failure failure = shrunk(subject, std::move(found));
    const checker::Autopsy autopsy = checker::examine(subject, failure);
    rule_out_the_machine(answer, failure.trial, autopsy);

    Verdict verdict = first_account(subject, failure);
    verdict.crash = autopsy.crash;
    verdict.before_first_call = autopsy.before_first_call;
    verdict.output = autopsy.printed;
    verdict.output_is_cut = autopsy.printed_more;
    const Strings lines = base::lines_of(answer.source);
    if (autopsy.line >= 1 && autopsy.line <= length(lines)) {
        verdict.line = autopsy.line;
        verdict.code = lines[autopsy.line - 1];
    }

    checker::Evidence evidence(subject, failure, autopsy, words_of(answer.source));
    name_known_mistake(answer, evidence, verdict);
    return verdict;
}

}  // namespace judge
