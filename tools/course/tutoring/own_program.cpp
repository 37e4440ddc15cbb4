#include "course/tutoring/own_program.h"

#include <algorithm>
#include <cmath>
#include <iostream>

#include "base/os.h"
#include "base/terminal.h"
#include "course/tutoring/chosen_call.h"
#include "course/tutoring/trace.h"
#include "judge/compiler_source.h"
#include "judge/guards.h"
#include "judge/own_program.h"
#include "tutor/narration.h"
#include "tutor/replay.h"
#include "tutor/where/moments.h"

namespace course {
namespace {

namespace fs = std::filesystem;
using base::Strings;
using runner::Ending;

constexpr long long most_input = 100'000'000;
constexpr std::size_t most_input_to_draw = 8'000;

struct Request {
    judge::Answer answer;
    std::string input;

    bool is_program() const { return answer.entry == "main"; }
};

std::string input_for(const judge::Answer& answer, const Strings& words) {
    std::error_code too_long;
    const bool is_file = words.size() > 1 && fs::exists(words[1], too_long);
    if (words.size() > 1 && !is_file && answer.entry != "main") return words[1];
    if (words.size() == 1 && base::is_terminal(base::Stream::input))
        std::cerr << "Type or paste the input. End it with Ctrl-D, or on Windows with Ctrl-Z and "
                     "Enter.\n";
    const std::string text = words.size() > 1 ? base::read_file(words[1], most_input)
                                              : base::read_stream(std::cin, most_input);
    if (text.size() > most_input) throw base::UserError("the input is over the limit of 100 MB");
    if (base::contains(text, std::string(1, '\0')))
        throw base::UserError("the input is not plain text. If it is UTF-16, save it as UTF-8");
    // As a judge gives it, whatever saved it.
    return base::join(base::lines_of(base::without_mark(text)), "\n") + (text.empty() ? "" : "\n");
}

// The exercise that a file was written for, if any.
const project::Exercise* exercise_in(const fs::path& file, bool was_offered) {
    const std::string text = base::read_file(file);
    const judge::Source source(text);
    for (const project::Exercise& exercise : project::exercises()) {
        const judge::Function* function = source.function(exercise.name);
        if (function && (base::contains(text, "\"exercises.h\"") ||
                         (was_offered && function->scope.empty() && !source.function("main"))))
            return &exercise;
    }
    return nullptr;
}

std::optional<Request> request_in(Strings& words, bool takes_a_page) {
    base::Arguments arguments(words);
    const std::optional<std::string> page =
        takes_a_page ? arguments.option("--page") : std::nullopt;
    const std::optional<std::string> call = arguments.option("--call");
    const std::optional<std::string> offered = arguments.option("--file");
    Strings rest = arguments.rest(100);
    const auto is_called = [&](const project::Exercise& each) {
        return !rest.empty() &&
               (fs::path(rest[0]).stem() == each.name || rest[0] == each.test_name()) &&
               (offered || !fs::is_regular_file(rest[0]));
    };
    const bool is_source =
        !rest.empty() &&
        base::is_one_of(base::lower(fs::path(rest[0].substr(0, 4000)).extension().string()),
                        ".cpp .cc .cxx .c++");
    if (!call && ((!offered && !is_source) ||
                  std::any_of(project::exercises().begin(), project::exercises().end(), is_called)))
        return {};
    if (offered) rest.insert(rest.begin(), *offered);
    if (rest.empty())
        throw base::UserError("--call needs a file: ./course run FILE.cpp [INPUT] --call NAME");
    if (const project::Exercise* exercise =
            call ? nullptr : exercise_in(rest[0], offered.has_value())) {
        words = {exercise->name};
        std::error_code no_answer;
        if (!fs::equivalent(rest[0], exercise->answer(), no_answer))
            words.insert(words.end(), {"--file", rest[0]});
        if (page) words.insert(words.end(), {"--page", *page});
        words.insert(words.end(), rest.begin() + 1, rest.end());
        return {};
    }
    if (rest.size() > 2)
        throw base::UserError("INPUT must be one word, so put it in single quotes");
    const judge::Answer answer = judge::own_program(rest[0], call);
    return Request{answer, input_for(answer, rest)};
}

// One call of the file as it is, under the guards.
struct Attempt {
    explicit Attempt(Request& request) : guarded(request.answer) {
        if (guarded.compiled.program.empty()) return;
        request.answer.flags = guarded.compiled.flags;
        base::write_file(guarded.folder / "input", request.is_program() ? request.input : "");
        guarded.launch.mode = runner::Mode::program;
        guarded.launch.input_file = (guarded.folder / "input").string();
        guarded.launch.environment = {"BFS_OUTPUT=" + (guarded.folder / "output").string()};
        arguments = request.is_program() ? "" : base::join(base::lines_of(request.input), " ");
        call = {runner::program_budget(base::raise_stack_limit()), arguments};
        const base::Waiting waiting("Running " + request.answer.file.filename().string());
        session = runner::run_calls(guarded.launch, {call});
        outcome = session.outcomes.back();
        if (outcome.ending == Ending::threw) throw base::UserError(outcome.text);
        if (fs::exists(guarded.folder / "output"))
            output = base::read_file(guarded.folder / "output");
    }

    judge::GuardedAnswer guarded;
    std::string arguments;
    runner::Call call;
    runner::Session session;
    runner::Outcome outcome;
    std::string output;
};

tutor::Recording record(const Request& request, const Attempt& attempt,
                        const tutor::ProbedAnswer& probed) {
    // How much of a big global table could be in use.
    std::size_t side =
        std::max<std::size_t>(base::lines_of(request.input).size(),
                              static_cast<std::size_t>(std::sqrt(request.input.size())));
    for (const std::string& line : base::lines_of(request.input))
        side = std::max(side, request.is_program() ? line.size() : 0);
    const bool runs_away = attempt.outcome.ending >= Ending::too_much_work;
    const tutor::Limits limits = {
        runs_away ? 300 : 3000, std::clamp(static_cast<int>(side) + 3, 16, tutor::longest_side + 2),
        400, runs_away ? 3'000'000 : 40'000'000};
    tutor::Recording recording =
        probed.replay(attempt.guarded.launch, {attempt.call}, limits, attempt.outcome).recording;
    std::string printed;
    for (const tutor::Step& step : recording.steps) printed += step.printed;
    const auto is_cut = [](const tutor::Step& step) {
        return step.skipped > 0 || step.printed.size() >= 2000;
    };
    if (attempt.outcome.ending == Ending::returned && !base::ends_with(attempt.output, printed) &&
        std::none_of(recording.steps.begin(), recording.steps.end(), is_cut))
        throw tutor::NoReplay(
            "a copy with probes in it prints something else. Code that reads memory which it never "
            "set can differ like that");
    return recording;
}

// What became of it, and where. A recording gives the values there.
std::string ending_of(const Request& request, const Attempt& attempt, const tutor::Code* code,
                      const tutor::Recording* recording) {
    const runner::Outcome& outcome = attempt.outcome;
    const std::string& report = attempt.session.printed;
    std::string text = request.is_program() ? "Your program " : "Your function ";
    int line = runner::line_of_crash(report);
    std::string values;
    if (outcome.ending == Ending::returned) {
        text += !request.is_program() ? "returned " + base::shorten(outcome.text, 1'000'000) + '.'
                : outcome.text == "0" ? "ended normally."
                                      : "ended with exit status " + outcome.text + '.';
    } else if (outcome.ending == Ending::exited) {
        text += "ended by calling exit().";
    } else if (outcome.ending == Ending::too_much_work) {
        text +=
            "was stopped at the limit on work. It is in an infinite loop, or is too slow for this "
            "input.";
    } else if (outcome.ending == Ending::too_much_memory) {
        text += "was stopped at the limit on memory.";
    } else {
        const std::size_t thrown = report.find("what():");
        text +=
            runner::what_happened(outcome) + ". " +
            (outcome.ending != Ending::crashed ? "" : in_words(runner::kind_of_crash(report))) +
            (thrown == std::string::npos
                 ? ""
                 : " An exception said: " +
                       std::string(base::trim(base::lines_of(report.substr(thrown + 7))[0])) + '.');
    }
    if (recording != nullptr && line > 0) {
        const tutor::where::SearchCode analysis{tutor::where::Analysis(*code)};
        const tutor::where::Recorded run = {analysis, *recording};
        const tutor::where::Moment loop = tutor::where::endless_loop(run);
        if (loop) line = loop->line;
        const std::size_t last = recording->steps.size() - 1;
        values = loop                                  ? loop->story
                 : recording->steps[last].line == line ? tutor::where::story_of(run, last, {})
                                                       : "";
    }
    const Strings lines = base::lines_of(request.answer.source);
    if (line > 0 && line <= static_cast<int>(lines.size())) {
        text += "\nWhere: " + request.answer.file.string() + ':' + std::to_string(line) + "\n    " +
                std::to_string(line) + " | " +
                base::shorten(std::string(base::trim(lines[line - 1])), 70) +
                (values.empty() ? "" : '\n' + values);
    }
    // scanf() meets the end harmlessly where its format ends with a space.
    const bool scans_exactly = base::contains(request.answer.source, "scanf") &&
                               !base::contains(request.answer.source, "\\n\", &") &&
                               !base::contains(request.answer.source, " \", &");
    if (base::contains(report, runner::cin_ran_out) ||
        (scans_exactly && base::contains(report, runner::stdin_ran_out))) {
        text +=
            "\nIt read past the end of its input. That is fine for a loop that reads until the "
            "end. Otherwise the input is shorter than it expects, and a variable got no value.";
    } else if (base::contains(report, runner::cin_failed)) {
        text +=
            "\nA read from std::cin failed, because the input did not fit the variable's type. "
            "Every later read then does nothing.";
    }
    return base::printable(text);
}

void print_lines(std::ostream& stream, const std::string& text) {
    for (const std::string& line : base::lines_of(text)) {
        const bool is_prose = line[0] != ' ' && line.size() < 2000;
        stream << (is_prose ? base::join(base::wrap(line, 80), "\n") : line) << '\n';
    }
}

}  // namespace

std::optional<int> run_own_program(Strings& words) {
    std::optional<Request> request = request_in(words, false);
    if (!request) return {};
    const Attempt attempt(*request);
    if (attempt.guarded.compiled.program.empty())
        return report_compile_errors(request->answer, attempt.guarded.compiled.report);
    const bool ran_away = attempt.outcome.ending >= Ending::too_much_work;
    const std::string errors = runner::own_output(attempt.session.printed);
    if (ran_away && attempt.output.size() > 10'000) {
        std::cout << base::printable(attempt.output.substr(0, 2'000)) << "\n... and "
                  << base::with_commas(static_cast<long long>(attempt.output.size()) - 2'000)
                  << " more bytes\n";
    } else {
        std::cout << (base::is_terminal(base::Stream::output)
                          ? base::printable(base::replace_all(attempt.output, "\t", "    "))
                          : attempt.output);
    }
    std::cout << std::flush;
    std::cerr << (attempt.output.empty() || base::ends_with(attempt.output, "\n") ? "" : "\n")
              << base::printable(base::shorten(errors, ran_away ? 2'000 : 100'000));

    std::optional<tutor::ProbedAnswer> probed;
    std::optional<tutor::Recording> recording;
    if (runner::line_of_crash(attempt.session.printed) > 0 &&
        (!ran_away || request->input.size() <= most_input_to_draw)) {
        try {
            recording = record(*request, attempt, probed.emplace(request->answer));
        } catch (const tutor::NoReplay&) {
            probed.reset();  // The line still stands, without its values.
        }
    }
    // A program's own output is all that goes to standard output, so that it can be compared.
    print_lines(request->is_program() ? std::cerr : std::cout,
                ending_of(*request, attempt, probed ? &probed->code() : nullptr,
                          recording ? &*recording : nullptr));
    return 0;
}

std::optional<int> trace_own_program(Strings& words) {
    const std::optional<std::string> given_page = base::Arguments(words).option("--page");
    std::optional<Request> request = request_in(words, true);
    if (!request) return {};
    if (request->input.size() > most_input_to_draw) {
        throw base::UserError(
            "that input is too large to draw. A replay takes up to 8,000 bytes of it, and ./course "
            "run up to 100 MB");
    }
    const fs::path page = page_file(request->answer.file.stem().string(), given_page);
    const Attempt attempt(*request);
    if (attempt.guarded.compiled.program.empty())
        return report_compile_errors(request->answer, attempt.guarded.compiled.report);
    try {
        const tutor::ProbedAnswer probed(request->answer);
        Trace trace(probed.code(), record(*request, attempt, probed), std::nullopt,
                    attempt.outcome);
        trace.name = request->is_program()
                         ? request->answer.file.filename().string()
                         : request->answer.entry.substr(request->answer.entry.rfind(':') + 1);
        trace.call = request->is_program()
                         ? "Input: " + base::join(base::lines_of(request->input), " / ")
                         : trace.name + '(' + attempt.arguments + ')';
        trace.ending = ending_of(*request, attempt, &probed.code(), &trace.recording);
        const std::vector<tutor::Item>& items = trace.scene.traffic.items;
        trace.opening = trace.folded =
            items.empty() || !request->is_program() ? 0 : items[0].pushed;
        show_trace(trace, page, given_page.has_value());
        print_lines(std::cout, trace.ending);
        std::cout << "\nEvery step, with pictures: " << base::printable(project::shown(page))
                  << '\n';
    } catch (const tutor::NoReplay& reason) {
        print_prose("There is no replay, because " + base::printable(reason.what()) +
                    ". ./course run still works on it.");
        return 1;
    }
    return 0;
}

}  // namespace course
