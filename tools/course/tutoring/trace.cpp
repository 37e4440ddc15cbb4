// ./course trace: replays a call of the learner's function.
#include "course/tutoring/trace.h"

#include <algorithm>
#include <iostream>

#include "base/os.h"
#include "base/parallel.h"
#include "base/terminal.h"
#include "course/commands.h"
#include "course/diagnosis.h"
#include "course/tutoring/chosen_call.h"
#include "course/tutoring/own_program.h"
#include "tutor/narration.h"
#include "tutor/replay.h"

namespace course {
namespace {

namespace fs = std::filesystem;
using runner::Ending;

// The largest of a family that is still easy to read.
std::optional<checker::Input> largest_to_draw(const checker::Kind& kind,
                                              const std::string& description) {
    std::optional<checker::Input> largest;
    for (const checker::Family& family : kind.families) {
        for (int scale = 8; family.description == description && scale < 400; ++scale) {
            checker::Input input = family.at(scale);
            const std::optional<tutor::Board> board = tutor::board_of(input);
            if (!board || board->size() > (board->layout == tutor::Layout::grid ? 120 : 24)) break;
            largest = std::move(input);
        }
    }
    return largest;
}

// Changes the call if it is too large to draw, and says so in its origin.
void fit_to_the_page(ChosenCall& chosen) {
    const checker::Kind& kind = *chosen.input().kind;
    if (tutor::board_of(chosen.input())) return;
    const std::string too_large =
        kind.noun + " has " + kind.describe(chosen.input()) + ", which is too large to draw. ";
    if (!chosen.standing) {
        throw base::UserError("that " + too_large +
                              "A replay takes up to 600 vertices, words or cells, and up to 40 "
                              "rows or columns. ./course run takes any size.");
    }
    const std::optional<checker::Input> smaller =
        largest_to_draw(kind, chosen.standing->verdict.family);
    chosen.calls = {smaller.value_or(judge::drawn_case(chosen.answer.exercise))};
    chosen.origin = "The smallest failing " + too_large +
                    (smaller ? "This is the largest of its kind that can be drawn clearly. "
                             : "This is a small one. ") +
                    "Your function may be right on it, so look for what grows with the input: work "
                    "that is repeated, a number, an index or the depth of the calls.";
    chosen.standing->verdict.call.clear();
}

// The verdict has called the real function already, and it will do if it kept the whole result.
std::optional<checker::Trial> trial_in_verdict(const ChosenCall& chosen) {
    if (!chosen.is_the_failing_one()) return {};
    const judge::Verdict& verdict = chosen.standing->verdict;
    if (verdict.needs_fill || verdict.may_be_luck) return {};
    checker::Trial trial = judge::subject_for(chosen.answer.exercise).prepare({chosen.input()})[0];
    trial.outcome = {verdict.ending, {}, verdict.whole_result};
    trial.fault = verdict.remark;
    return trial;
}

void show_replay(const ChosenCall& chosen, const tutor::ProbedAnswer& probed,
                 const checker::Trial& trial, const fs::path& page, bool was_named) {
    const std::optional<tutor::Board> board = tutor::board_of(chosen.input());
    tutor::Replay replay =
        probed.replay(chosen.calls, board.value_or(tutor::Board{}), trial.outcome);
    Trace trace(probed.code(), std::move(replay.recording), board, trial.outcome);
    trace.name = chosen.answer.exercise.name;
    trace.call = call_text(chosen, 20'000);
    trace.remark = chosen.origin;
    trace.ending = ending_text(
        chosen, trial, trial.outcome.ending == Ending::crashed ? in_words(replay.crash) : "");
    if (trial.right.is<checker::Ints>() && !checker::checks_of(trace.name).fault)
        trace.right = trial.right.as<checker::Ints>();
    if (chosen.is_the_failing_one()) trace.finding = chosen.standing->verdict.finding;
    trace.opening = std::min<std::size_t>(trace.finding.step, trace.recording.steps.size() - 1);

    print_prose(chosen.origin);
    print_prose("The call: " + call_text(chosen, 300));
    for (const std::string& line : chosen.input().kind->draw(chosen.input()))
        std::cout << "    " << line << '\n';
    std::cout << '\n';
    show_trace(trace, page, was_named);
    print_prose(trace.ending);
    std::cout << "\nEvery step, with pictures: " << base::printable(project::shown(page)) << '\n';
}

}  // namespace

fs::path page_file(const std::string& name, const std::optional<std::string>& given) {
    if (!given) return project::build_folder() / "replays" / (name + ".html");
    if (fs::exists(*given) &&
        (!fs::is_regular_file(*given) ||
         (fs::file_size(*given) > 0 && !base::contains(base::read_file(*given), page_signature)))) {
        throw base::UserError(*given +
                              " is already there and is not a replay, so it is left alone. Give "
                              "--page another name.");
    }
    return *given;
}

void show_trace(const Trace& trace, const fs::path& page, bool was_named) {
    base::write_file(page, trace_page(trace));
    std::cout << base::join(trace_table(trace), "\n") << "\n\n";
    if (!was_named && base::is_terminal(base::Stream::output)) base::open_in_browser(page.string());
}

std::string Trace::note(std::size_t step) const {
    std::string told = tutor::narrate(code, recording, step);
    if (step + 1 < recording.steps.size()) return told;
    const std::string rest = told.empty() ? "" : ": " + told;
    if (outcome.ending == Ending::exited) return "calls exit()";
    if (outcome.ending == Ending::returned &&
        code.functions[code.statements[recording.steps[step].statement].function].name == "main")
        return told + (told.empty() ? "" : "; ") + "the program ends";
    if (outcome.ending == Ending::returned) return "returns " + base::shorten(outcome.text, 60);
    if (outcome.ending >= Ending::too_much_work) return "still going, so it is stopped" + rest;
    return (outcome.ending == Ending::threw     ? "throws"
            : outcome.ending == Ending::crashed ? "crashes"
                                                : "stops") +
           rest;
}

int trace(const Strings& given) {
    Strings words = given;
    if (const std::optional<int> status = trace_own_program(words)) return *status;
    base::Arguments arguments(words);
    const std::optional<std::string> given_page = arguments.option("--page");
    ChosenCall chosen = choose_call(arguments);
    const project::Exercise& exercise = chosen.answer.exercise;
    const fs::path page = page_file(exercise.name, given_page);
    fit_to_the_page(chosen);
    if (chosen.standing) diagnose(*chosen.standing);

    std::optional<checker::Trial> trial = trial_in_verdict(chosen);
    std::optional<tutor::ProbedAnswer> probed;
    base::Strings errors;
    std::string refusal;
    judge::get_ready(chosen.answer);
    {
        const base::Waiting waiting("Preparing the replay");
        base::in_parallel(trial ? 1 : 2, [&](int task) {
            if (task == 1) {
                const judge::GuardedAnswer answer(chosen.answer);
                errors = answer.compiled.report;
                if (!answer.compiled.program.empty())
                    trial = answer.subject().run(chosen.calls).back();
                return;
            }
            try {
                probed.emplace(chosen.answer);
            } catch (const tutor::NoReplay& reason) {
                refusal = reason.what();
            }
        });
    }
    if (!trial) return report_compile_errors(chosen.answer, errors);
    try {
        if (!probed) throw tutor::NoReplay(refusal);
        show_replay(chosen, *probed, *trial, page, given_page.has_value());
    } catch (const tutor::NoReplay& reason) {
        print_prose("There is no replay, because " + base::printable(reason.what()) +
                    ". Your verdict does not depend on it.");
        std::cout << "\nYou can print from your function and see it all: ./course run "
                  << exercise.name << '\n';
        return 1;
    }

    return 0;
}

}  // namespace course
