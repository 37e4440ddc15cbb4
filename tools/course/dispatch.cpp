#include <iostream>

#include "base/arguments.h"
#include "base/error.h"
#include "base/os.h"
#include "course/commands.h"
#include "course/progress.h"

namespace course {
namespace {

struct Command {
    const char* name;
    const char* arguments;
    const char* summary;
    int (*run)(const Strings&);
    // Or another program, built when it is first wanted so that the first verdict comes sooner.
    const char* program = nullptr;
    bool program_wants_name = false;
};

const Command commands[] = {
    {"check", "[NAME | STEP] [--file F] [--solutions]",
     "judge your answers, or the file F, or the references", check},
    {"watch", "", "check again whenever you save", watch},
    {"hint", "[NAME] [--lesson] [--file F]",
     "show the next of three hints about your code, or of the lesson's", hint},
    {"run", "NAME [INPUT] [--file F] | FILE.cpp [INPUT] [--call NAME]",
     "call your answer, or any program of your own, and show all that it prints", run},
    {"trace", "(NAME [INPUT] [--file F] | FILE.cpp [INPUT] [--call NAME]) [--page P]",
     "replay it, line by line", trace},
    {"debug", "[NAME [INPUT]] [--file F]", "open a debugger on a call of your function", debug},
    {"reset", "NAME [--yes]", "start an exercise again, keeping a backup", reset},
    {"status", "", "show your progress and what to do next", status},
    {"example", "STEP", "run a step's worked example", example},
    {"docs", "", "build the lessons' site and open it", docs},
    {"maze", "[F] [--from R,C] [--to R,C] [--wall C] [--picture F.svg]",
     "run your shortest_path on a maze file", nullptr, "course_explore", true},
    {"network",
     "[F FROM TO] [--header | --no-header] [--rows] [--columns A,B] [--one-way | --two-way]",
     "run your shortest_route on a network file", nullptr, "course_explore", true},
    {"ladder", "[F FROM TO]", "run your word_ladder on a list of words", nullptr, "course_explore",
     true},
    {"race", "[F] [--from R,C] [--to R,C]", "time your shortest_path beside ours", nullptr,
     "course_race"},
    {"grade",
     "[--step N]... (DIR [--junit F] [--gradescope F] | EXPORT --class [--csv F] [--upload F] "
     "[--feedback DIR])",
     "score one student's answers, or a whole class", nullptr, "course_grade"},
    {"new", "STEP NAME --like EXERCISE", "add an exercise of your own to a step", new_exercise},
    {"test", "[-- CTEST OPTIONS]", "test the course itself, not your answers",
     [](const Strings&) -> int {
         throw base::UserError("run it as: ./course test [-- CTEST OPTIONS]");
     }},
};

void print_usage(const Command& command) {
    std::cout << "  ./course " << base::trim(command.name + std::string(" ") + command.arguments)
              << "\n      " << command.summary << '\n';
}

int print_help() {
    std::cout << "Learn breadth-first search in six steps.\n\n  ./course\n"
                 "      set up, build the site, and show what to do next\n";
    for (const Command& command : commands) print_usage(command);
    std::cout
        << "\nNAME is an exercise, such as level_order, and STEP is one of "
        << project::step_names()
        << ".\n"
           "INPUT is what a verdict has after \"The call:\", in single quotes, or a maze's file.\n"
           "For FILE.cpp it is a file for its main() to read, or its function's arguments.\n"
           "Exit status: 0 done or solved, 1 not solved, 2 a wrong call or a bad file.\n"
           "More in docs/commands.md.\n";
    return 0;
}

int dispatch(const Strings& words) {
    if (words.empty()) return start(words);
    if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") return print_help();
    Strings rest(words.begin() + 1, words.end());
    // These four are for the course's own scripts and programs.
    if (words[0] == "ctest") return ctest(rest);
    if (words[0] == "ask") return judge::ask(rest);
    if (words[0] == "where") return where(rest);
    if (words[0] == "is-up-to-date")
        return project::is_up_to_date({"course", "runner"}) && std::cout << "yes\n" ? 0 : 1;
    Strings names;
    for (const Command& command : commands) {
        names.emplace_back(command.name);
        if (words[0] != command.name) continue;
        if (base::Arguments(rest).flag("--help")) {
            print_usage(command);
            return 0;
        }
        if (command.run != nullptr) return command.run(rest);
        project::build({command.program});
        if (command.program_wants_name) rest = words;
        rest.insert(rest.begin(), project::program(command.program).string());
        return base::run_in_view(rest);
    }
    throw base::UserError("there is no command \"" + words[0] + "\". Did you mean " +
                          base::nearest(words[0], names) + "? See ./course --help");
}

}  // namespace

int run_course(int argc, char** argv) {
    return base::run_main(argc, argv, dispatch);
}

}  // namespace course
