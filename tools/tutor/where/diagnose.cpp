#include "tutor/where/diagnose.h"

#include <algorithm>

#include "base/parallel.h"
#include "catalogue/catalogue.h"
#include "judge/check.h"
#include "tutor/replay.h"
#include "tutor/where/moments.h"
#include "tutor/where/search.h"
#include "tutor/where/work.h"

namespace tutor::where {
namespace {

using judge::Finding;
using runner::Ending;

// Empty if the failing call cannot be replayed.
Recording recording_of(const judge::Answer& answer, const judge::Verdict& verdict,
                       const checker::Input& input) {
    checker::Inputs calls;
    for (const std::string& call : verdict.earlier_calls) calls.push_back(input.kind->parse(call));
    calls.push_back(input);
    try {
        return ProbedAnswer(answer)
            .replay(calls, board_of(input).value_or(Board{}),
                    runner::Outcome{verdict.ending, {}, verdict.whole_result})
            .recording;
    } catch (const NoReplay&) {
        return {};
    }
}

// What the edits show, or else where the work goes.
struct Trials {
    std::optional<Mending> mending;
    Finding work;
};

Trials try_edits(const judge::Answer& answer, const Analysis& analysis,
                 const judge::Verdict& verdict, const checker::Trial& failing, bool is_large) {
    // No small edit bears on these.
    const bool is_beyond_edits = verdict.ending == Ending::waited ||
                                 verdict.ending == Ending::read_input ||
                                 verdict.ending == Ending::exited;
    if (is_large && verdict.ending == Ending::too_deep) return {{}, blame_recursion(analysis)};
    if (verdict.needs_earlier_calls || is_beyond_edits) return {};
    const Edits edits = edits_to_try(answer, analysis, verdict, is_large);
    // Only the whole check fills memory, so nothing less can show that a first value helps.
    for (const Edit& edit : verdict.needs_fill ? edits : Edits{}) {
        if (edit.cause != mistake::uninitialised) continue;
        const std::string source =
            with_headers(patched(analysis.code, edit.patches), answer.source);
        if (judge::check_to_first_failure({answer.exercise, answer.file, source}).state ==
            judge::State::solved)
            return {Mending{edit, source, 1}, {}};
    }
    MutantRunner mutants(answer, analysis, edits);
    Trials trials;
    long long all_work = 0;
    if (is_large && verdict.ending >= Ending::too_much_work) {
        std::vector<std::size_t> no_edits;
        if (!mutants.build(no_edits)) return {};
        const std::vector<MutantRunner::Cost> costs = mutants.profile(failing);
        for (const MutantRunner::Cost& cost : costs) all_work += cost.work;
        if (all_work == 0) return {};
        trials.work = blame_work(analysis, costs, failing.size);
    }
    trials.mending = search(mutants, failing, all_work / 2);
    return trials;
}

Finding told(const Mending& mending, const Run& run) {
    const Edit& edit = mending.edit;
    const Code& code = run.code.code;
    Finding finding;
    finding.line = code.tokens[edit.blamed.begin].line;
    finding.mistake = edit.cause;
    finding.subject = edit.subject.empty() ? run.code.quoted(edit.blamed) : edit.subject;
    finding.edit = difference(code.source, mending.source);
    finding.changes = mending.changes;
    const std::size_t statement = code.statement_at(edit.blamed.begin);
    if (run.recording.steps.empty() || statement == none ||
        code.statements[statement].kind == Kind::block)
        return finding;
    int visits = 0;
    for (std::size_t step = 0; step < run.recording.steps.size(); ++step) {
        const Step& each = run.recording.steps[step];
        const bool is_turn =
            each.kind == Step::Kind::turn && code.statements[statement].kind == Kind::loop;
        if (each.statement != statement || (each.kind != Step::Kind::statement && !is_turn))
            continue;
        if (++visits == mending.visit) finding.step = static_cast<int>(step);
    }
    if (visits == 0) finding.story = "On this input it never ran.";
    // The line after a gap has nothing to tell, unless it says on which turn the gap mattered.
    if (finding.step == 0 || (visits == 1 && edit.patches[0].span.empty())) return finding;
    finding.story = story_of(run, finding.step, edit.blamed);
    if (visits > 1 && !finding.story.empty())
        finding.story.insert(0, "It ran " + std::to_string(visits) +
                                    " times, and first did harm on run " +
                                    std::to_string(mending.visit) + ". ");
    return finding;
}

Finding first_wrong_moment(const Run& run, const judge::Verdict& verdict) {
    if (run.recording.steps.empty()) return {};
    Moment moment = stale_value(run, verdict.needs_earlier_calls);
    if (!moment && run.trial.ran_away()) moment = endless_loop(run);
    if (!moment && run.trial.got) moment = broken_rule(run);
    // Where a known mistake explains a wrong number exactly, its last write is only the effect.
    if (!moment && run.trial.got && (!verdict.fits_exactly || run.trial.got.length() > 0))
        moment = wrong_write(run);
    return moment.value_or(Finding{});
}

void diagnose_code(const judge::Answer& answer, const Code& code, judge::Verdict& verdict) {
    const SearchCode analysis{Analysis(code)};
    const checker::Subject subject = judge::subject_for(answer.exercise);
    checker::Trial failing = subject.prepare({subject.kind.parse(verdict.call)})[0];
    const bool is_large = subject.kind.visible_size(failing.input) > largest_small_input;
    Trials trials;
    Recording recording;
    base::in_parallel(is_large ? 1 : 2, [&](int task) {
        if (task == 0) trials = try_edits(answer, analysis, verdict, failing, is_large);
        if (task == 1) recording = recording_of(answer, verdict, failing.input);
    });
    // A step that helps a little says less than a rule that holds on every input.
    if (trials.mending && trials.mending->changes == 0 && !verdict.mistake.empty() &&
        verdict.line == 0 && !verdict.fits_exactly && trials.mending->edit.cause != verdict.mistake)
        trials.mending.reset();
    failing.outcome = {verdict.ending, {}, verdict.whole_result};
    failing.fault = verdict.remark;
    if (std::string_view got = verdict.whole_result; failing.returned() && !got.empty())
        failing.got = failing.right.read(got);

    const Scene scene(code, recording, board_of(failing.input));
    const Run run = {{analysis, recording}, scene, subject.checks, failing};
    Finding& finding = verdict.finding = trials.mending ? told(*trials.mending, run)
                                         : is_large     ? trials.work
                                                        : first_wrong_moment(run, verdict);
    if (finding.line > 0) finding.code = base::lines_of(code.source).at(finding.line - 1);
    // An edit is its own cause. Only a mistake that fits exactly has more to add.
    if (trials.mending && !verdict.fits_exactly) verdict.mistake.clear();
    // The known infinite loops are those of the search, and this one takes nothing from its queue.
    if (failing.ran_away() && finding.step > 0 && !scene.traffic.takes.empty() &&
        scene.traffic.takes.rbegin()->first < after_last_gap(recording))
        verdict.mistake.clear();
}

}  // namespace

void diagnose(const judge::Answer& answer, judge::Verdict& verdict) {
    try {
        diagnose_code(answer, read_code(answer.source), verdict);
    } catch (const Unreadable&) {
        return;  // What the checker saw of its behaviour still stands.
    }
}

}  // namespace tutor::where
