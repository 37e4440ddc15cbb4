#include "tutor/where/diagnose.h"

#include "base/parallel.h"
#include "tutor/replay.h"
#include "tutor/where/causes.h"
#include "tutor/where/story.h"

namespace tutor::where {
namespace {

// Empty if the failing call cannot be replayed.
Recording recording_of(const judge::Answer& answer, const judge::Verdict& verdict) {
    const checker::Input input = checker::checks_of(answer.exercise.name).kind->parse(verdict.call);
    if (input.kind->visible_size(input) > largest_small_input || verdict.needs_earlier_calls)
        return {};
    try {
        return ProbedAnswer(answer)
            .replay({input}, board_of(input).value_or(Board{}), {verdict.ending, {}, verdict.got})
            .recording;
    } catch (const NoReplay&) {
        return {};
    }
}

// Verdict::where counts the statements that start on the line, and a finding only its own.
int visit_to_line(const Recording& recording, const Step* moment) {
    int visit = 0;
    for (const Step* step = recording.steps.data(); moment != nullptr && step <= moment; ++step)
        visit += step->kind == Step::Kind::statement && step->line == moment->line;
    return visit;
}

void diagnose_code(const judge::Answer& answer, const Code& code, judge::Verdict& verdict) {
    const Analysis analysis(code);
    Finding finding;
    Recording recording;
    base::in_parallel(2, [&](int task) {
        if (task == 0) finding = locate(answer, analysis, verdict);
        if (task == 1) recording = recording_of(answer, verdict);
    });
    const bool has_edit = finding.evidence == Finding::Evidence::edit;
    verdict.cause_is_likely = has_edit || (verdict.cause_is_likely && !finding.causes.empty());
    verdict.causes = finding.causes;
    if (finding.evidence == Finding::Evidence::none) return;

    judge::Where where;
    where.line = code.tokens[finding.token].line;
    where.code = base::lines_of(code.source).at(where.line - 1);
    where.proven = has_edit && finding.mending.changes > 0;
    if (analysis.statement_at(finding.token)) {
        where.story = what_happened(analysis, finding, recording);
        where.visit = visit_to_line(recording, moment_of(analysis, finding, recording));
    }
    where.story += (where.story.empty() ? "" : " ") + how_sure(analysis, finding);
    if (has_edit) {
        where.question = question_about(analysis, finding.edit);
        where.edit = as_difference(code, finding.edit.patches);
    }
    verdict.where = {where};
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
