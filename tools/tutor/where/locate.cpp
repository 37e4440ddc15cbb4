#include "tutor/where/locate.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "tutor/where/causes.h"
#include "tutor/where/signs.h"

namespace tutor::where {
namespace {

bool agrees(const Edit& edit, const Strings& causes) {
    return std::any_of(causes.begin(), causes.end(),
                       [&](const std::string& cause) { return explains(edit, cause); });
}

// The likeliest first, and no two with the same result.
Edits edits_to_try(const Analysis& analysis, const Strings& causes, bool is_large) {
    Edits all = all_edits(analysis);
    for (Edit& edit : all) edit.rank -= std::count(causes.begin(), causes.end(), edit.cause);
    std::stable_sort(all.begin(), all.end(), [](const Edit& a, const Edit& b) {
        return std::tuple(a.rank, is_blind(a), a.blamed.begin) <
               std::tuple(b.rank, is_blind(b), b.blamed.begin);
    });
    Edits edits;
    std::set<std::string> results = {analysis.code.source};
    for (Edit& edit : all) {
        const bool is_about_size =
            is_one_of(edit.cause,
                      "copies_at_every_step narrow_integer small_infinity dangling_reference "
                      "marks_on_pop never_marks assigns_in_test");
        if (is_large && !is_about_size && !agrees(edit, causes)) continue;
        if (results.insert(patched(analysis.code, edit.patches)).second)
            edits.push_back(std::move(edit));
    }
    if (is_large) edits.resize(std::min<std::size_t>(edits.size(), 60));
    return edits;
}

// Makes a step forward in the text, and searches again. That finds what one unit cannot hold
// together: a second fault in the same expression, or one that needs a copy of its own.
void go_on_from(const judge::Answer& answer, const std::string& source, Mending& step) {
    const Code code = read_code(source);
    const Analysis analysis(code);
    const Edits edits = edits_to_try(analysis, {}, false);
    MutantRunner mutants(answer, analysis, edits);
    const auto rest = search(mutants, code, edits, step.still_wrong, 0, true);
    if (!rest || rest->changes == 0) return;
    step.changes = 1 + rest->changes;
    step.inputs = rest->inputs;
}

// The work of a loop's body, and of the learner's functions that it calls.
long long work_inside(const Analysis& analysis, const std::vector<MutantRunner::Cost>& costs,
                      const Statement& loop) {
    long long work = 0;
    for (std::size_t s = 0; s < costs.size(); ++s) {
        const Statement& each = analysis.statement(s);
        const std::string& function = analysis.code.functions[each.function].name;
        if (loop.tokens.holds(each.tokens.begin) ||
            (each.function != loop.function && analysis.search(loop.tokens, function) != none))
            work += costs[s].work;
    }
    return work;
}

// The outermost loop that turns far too often, or the first line that is dear each time it runs.
void blame_work(const Analysis& analysis, const std::vector<MutantRunner::Cost>& costs,
                long long size, Finding& finding) {
    const auto& statements = analysis.code.statements;
    for (std::size_t s = 0; s < costs.size(); ++s) {
        const Statement& each = statements[s];
        MutantRunner::Cost cost = costs[s];
        if (each.is_loop() && !analysis.contents(each.children[0]).empty()) {
            const long long turns =
                costs[analysis.contents(each.children[0])[0] - statements.data()].visits;
            // The test of a plain loop is visited once for each turn, and once more to leave.
            const long long starts =
                std::max(1LL, cost.visits -
                                  (each.kind == Kind::loop && !each.condition.empty() ? turns : 0));
            const bool is_long = turns > 30 * starts;
            const bool is_too_often = turns > 12 * size || (starts > 20 && turns > 200 * starts);
            cost = {turns, is_long && is_too_often ? work_inside(analysis, costs, each) : 0};
        } else if (cost.work <= 1000 * cost.visits) {
            continue;
        }
        // A function's callers come after it, and are further out.
        const bool is_inner = finding.token != none &&
                              analysis.statement_at(finding.token)->function == each.function;
        if (8 * cost.work < finding.all_work || is_inner) continue;
        finding.evidence = Finding::Evidence::work;
        finding.token = each.tokens.begin;
        finding.cost = cost;
    }
}

// A wrong result on a small input, in an exercise whose reference follows links with a queue.
bool is_wrong_search(const judge::Answer& answer, const judge::Verdict& verdict, bool is_large) {
    return !is_large && verdict.ending == runner::Ending::returned &&
           base::contains(base::read_file(answer.exercise.reference()), ".front()");
}

}  // namespace

Finding locate(const judge::Answer& answer, const Analysis& analysis,
               const judge::Verdict& verdict) {
    const checker::Subject subject = judge::subject_for(answer.exercise);
    const checker::Trial failing = subject.prepare({subject.kind.parse(verdict.call)})[0];
    const long long size = failing.input.size();
    const bool is_large = subject.kind.visible_size(failing.input) > largest_small_input;
    Finding finding;

    const SearchCode search_code(analysis);
    Strings guesses;
    for (const std::string& guess : verdict.causes) {
        if (!rules_out(search_code, guess)) guesses.push_back(guess);
    }
    const Lead lead =
        follow_signs(search_code, guesses, is_wrong_search(answer, verdict, is_large));
    finding.causes = lead.causes;
    finding.token = lead.token;
    if (lead.token != none) finding.evidence = Finding::Evidence::sign;
    // No small edit can be told from these, or else they take too long to show again.
    if (verdict.needs_earlier_calls ||
        (verdict.needs_fill && finding.evidence == Finding::Evidence::sign) ||
        (finding.causes.size() == 1 &&
         is_one_of(finding.causes[0],
                   "waits reads_input ends_the_program huge_local_array deep_recursion")))
        return finding;

    const Edits edits = edits_to_try(analysis, guesses, is_large);
    MutantRunner mutants(answer, analysis, edits);
    if (is_large && verdict.ending >= runner::Ending::too_much_work) {
        std::vector<std::size_t> no_edits;
        if (!mutants.build(no_edits)) return finding;
        const std::vector<MutantRunner::Cost> costs = mutants.profile(failing);
        for (const MutantRunner::Cost& cost : costs) finding.all_work += cost.work;
        if (finding.all_work == 0) return finding;
        if (finding.evidence == Finding::Evidence::none) blame_work(analysis, costs, size, finding);
    }

    // Long shots are not worth their time when there is a lead already.
    const bool has_lead = finding.evidence != Finding::Evidence::none;
    auto mending = search(mutants, analysis.code, edits, failing, finding.all_work / 2, has_lead);
    if (mending && mending->changes == 0 && !has_lead)
        go_on_from(answer, patched(analysis.code, edits[mending->repair[0]].patches), *mending);
    if (!mending || (mending->changes == 0 && (has_lead || !mending->mends_most))) return finding;
    finding.evidence = Finding::Evidence::edit;
    finding.mending = *mending;
    finding.edit = edits[mending->repair[0]];
    finding.token = finding.edit.blamed.begin;
    const auto guess = std::find_if(guesses.begin(), guesses.end(), [&](const std::string& cause) {
        return explains(finding.edit, cause);
    });
    finding.causes = {guess == guesses.end() ? finding.edit.cause : *guess};
    // These two are told as a search that goes on and on.
    if (verdict.ending < runner::Ending::too_much_work &&
        is_one_of(finding.causes[0], "never_marks marks_on_pop"))
        finding.causes = {finding.edit.cause == "missing_step" ? "missing_step" : "missing_test"};
    const std::size_t statement = analysis.code.statement_at(finding.token);
    if (!is_large && statement != none && mending->repair.size() == 1 &&
        !mutants.unit().needs_own_copy(mending->repair[0]))
        finding.visit = first_harm(mutants, mending->repair, failing, statement);
    return finding;
}

}  // namespace tutor::where
