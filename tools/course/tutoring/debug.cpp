// ./course debug: opens a debugger on a call of the learner's function.
#include <iostream>

#include "base/os.h"
#include "base/terminal.h"
#include "course/commands.h"
#include "course/display.h"
#include "course/tutoring/chosen_call.h"
#include "judge/guards.h"
#include "tutor/debug_copy.h"

namespace course {
namespace {

namespace fs = std::filesystem;

// After a crash or Ctrl-C, it climbs out of the library to the innermost of the learner's lines.
constexpr const char* gdb_script = R"(set confirm off
set print thread-events off
skip -rfunction ^(std|__gnu_cxx)::
catch signal SIGABRT SIGSEGV SIGFPE SIGILL SIGBUS SIGINT
commands
  silent
  while $pc < (char*) bfs_answer_begins || $pc > (char*) bfs_answer_ends
    up-silently
  end
  echo \nIt stopped at this line of yours:\n
  frame
end
set debuginfod enabled off
)";

// "gdb" or "lldb", or empty if neither is installed.
std::string find_debugger() {
    for (const char* name : {"gdb", "lldb"}) {
        if (base::run(base::Command({name, "--version"})).status == 0) return name;
    }
    return "";
}

// Leaves its sources beside `program`.
base::Finished build_program(const judge::Answer& answer, const fs::path& program) {
    const judge::Guards guards = judge::guards();
    const base::Waiting waiting("Compiling your " + answer.exercise.name);
    const fs::path folder = program.parent_path();
    base::write_file(folder / "copy.cpp", tutor::debug_copy(answer));
    base::Strings flags = judge::compile_flags(judge::Build::debug, guards);
    if (judge::is_msvc()) judge::append(flags, judge::compile_flags(judge::Build::bare, {}));
    flags.push_back("-I" + answer.exercise.step_file("exercises.h").parent_path().string());
    judge::build_test_program(answer.exercise);
    project::build({"debug_main"});
    base::Strings inputs =
        judge::libraries_for(&answer.exercise, project::settings("debug_main.files"));
    inputs.insert(inputs.begin(), (folder / "copy.obj").string());
    base::Finished built = judge::compile_object(flags, folder / "copy.cpp", inputs[0]);
    if (built.status != 0) return built;
    if (guards.has(judge::private_names)) judge::make_names_private(inputs[0]);
    return judge::link_program(judge::link_flags(judge::Build::debug, guards), inputs, program);
}

}  // namespace

int debug(const Strings& words) {
    base::Arguments arguments(words);
    const ChosenCall chosen = choose_call(arguments);
    const project::Exercise& exercise = chosen.answer.exercise;
    if (chosen.standing && !chosen.is_the_failing_one() && !chosen.standing->solved()) {
        std::cout << verdict_text(*chosen.standing)
                  << "\nThere is no failing input to step through.\n";
        return 1;
    }

    // A session has files of its own. For a debugger that the learner must start, they have to
    // last.
    const std::string debugger = find_debugger();
    const base::Scratch session(project::memory_folder() / "answers");
    const fs::path folder =
        debugger.empty() ? project::build_folder() / "debug" / exercise.name : session.path();
    const std::string program =
        (folder / (exercise.name + project::setting("program_suffix"))).string();
    if (const base::Finished built = build_program(chosen.answer, program); built.status != 0) {
        const judge::GuardedAnswer answer(chosen.answer);
        if (answer.compiled.program.empty())
            return report_compile_errors(chosen.answer, answer.compiled.report);
        throw base::UserError("your file compiles, but its copy for the debugger does not:\n" +
                              base::shorten(built.output, 600));
    }

    const std::string calls = (folder / "calls.txt").string();
    std::string lines;
    for (const checker::Input& input : chosen.calls) lines += input.text() + '\n';
    base::write_file(calls, lines);
    if (debugger.empty()) {
        throw base::UserError("neither gdb nor lldb is installed. In another debugger, run\n    " +
                              program + "\nwith the argument\n    " + calls);
    }

    print_prose("Starting " + debugger + " at the top of " + exercise.name + ". " + chosen.origin);
    std::cout << "    n       run this line           s       the same, but go into a helper\n"
                 "    p NAME  show a variable         c       carry on to the end, or to a crash\n"
                 "    q       leave                   Ctrl-C  interrupt an infinite loop\n";
    const base::Scratch files(folder);
    if (debugger == "gdb") {
        std::cout << '\n';
        base::write_file(folder / "setup.gdb", gdb_script);
        const fs::path queues = project::source_folder() / "tools/course/tutoring/gdb_queues.py";
        base::run_in_view(
            {"gdb", "-q", "-x", queues.string(), "-x", (folder / "setup.gdb").string(), "-ex",
             "break " + exercise.name, "-ex", "run", "--args", program, calls},
            files.path().string());
    } else {
        std::cout << "After a crash, type up until you see a line of your own.\n\n";
        base::run_in_view({"lldb", "-o", "breakpoint set --name " + exercise.name, "-o", "run",
                           "--", program, calls},
                          files.path().string());
    }
    return 0;
}

}  // namespace course
