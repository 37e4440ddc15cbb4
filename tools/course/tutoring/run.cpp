// ./course run: calls the learner's function, and shows all that it prints.
#include <iostream>

#include "base/os.h"
#include "base/terminal.h"
#include "course/commands.h"
#include "course/tutoring/chosen_call.h"
#include "course/tutoring/own_program.h"
#include "runner/crash.h"

namespace course {
namespace {

constexpr std::size_t most_bytes_shown = 1'000'000;

// What a runaway prints has no end, so only its start and the last of it are worth showing.
void show_prints(const runner::Session& session, bool ran_away) {
    constexpr std::size_t lines_kept = 40;
    const std::string printed = runner::own_output(session.printed);
    const bool is_cut = ran_away || session.left_out > 0 || printed.size() > most_bytes_shown;
    const base::Strings lines = base::lines_of(printed);
    std::cout << (lines.empty() ? "It printed nothing.\n" : "It printed:\n");
    bool has_cut = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (is_cut && i == lines_kept && lines.size() > 2 * lines_kept) {
            std::cout << "    ...\n";
            i = lines.size() - lines_kept;
            has_cut = true;
        }
        std::string line = lines[i];
        if (is_cut && line.size() > 400) {
            line = line.substr(0, 200) + " ... " + line.substr(line.size() - 200);
            has_cut = true;
        }
        std::cout << "    " << base::printable(base::replace_all(line, "\t", "    ")) << '\n';
    }
    if (!has_cut) return;
    print_prose(
        "That is cut to the first and last " + std::to_string(lines_kept) + " lines, since " +
        (ran_away ? "the function had to be stopped."
                  : "it passes the limit of " + base::with_commas(most_bytes_shown) + " bytes."));
}

}  // namespace

int run(const Strings& given) {
    Strings words = given;
    if (const std::optional<int> status = run_own_program(words)) return *status;
    base::Arguments arguments(words);
    const ChosenCall chosen = choose_call(arguments);
    const judge::GuardedAnswer answer(chosen.answer);
    if (answer.compiled.program.empty())
        return report_compile_errors(chosen.answer, answer.compiled.report);

    print_prose(chosen.origin);
    print_prose("The call: " + call_text(chosen, 600));
    const checker::Trial trial = answer.subject().run(chosen.calls).back();
    show_prints(answer.subject().watch(chosen.calls, runner::Mode::prints, 20 * most_bytes_shown),
                trial.ran_away());

    const bool crashed = trial.outcome.ending == runner::Ending::crashed;
    const std::string report =
        crashed || trial.outcome.ending == runner::Ending::threw
            ? answer.subject().watch(chosen.calls, runner::Mode::trace).printed
            : "";
    print_prose(ending_text(chosen, trial, crashed ? in_words(runner::kind_of_crash(report)) : ""));
    if (const int line = runner::line_of_crash(report); line > 0) {
        std::cout << "It stopped at " << base::printable(project::shown(chosen.answer.file)) << ':'
                  << line << '\n';
    }
    return 0;
}

}  // namespace course
