#include "judge/compile.h"

#include <algorithm>
#include <utility>

#include "base/parallel.h"
#include "judge/compiler_messages.h"
#include "judge/guards.h"
#include "judge/own_program.h"
#include "judge/prelude.h"

namespace judge {
namespace {

// Including exercises.h first makes a changed return type an error. The list of the files that were
// read goes to `depends`, or for MSVC to the log.
Strings include_flags(const Answer& answer, const fs::path& depends) {
    const fs::path contracts = answer.exercise.step_file("exercises.h");
    const std::string step = contracts.parent_path().string();
    const std::string beside = fs::absolute(answer.file).parent_path().string();
    if (!answer.entry.empty()) return {"-I", beside};
    if (is_msvc()) return {"/I" + beside, "/I" + step, "/FIexercises.h", "/showIncludes"};
    return {"-iquote", beside, "-iquote",       step, "-include", contracts.string(),
            "-MD",     "-MF",  depends.string()};
}

// Takes MSVC's notes out of the log.
Strings files_read(const fs::path& depends, std::string& log) {
    Strings files;
    if (is_msvc()) {
        const std::string_view note = "Note: including file:";
        for (const std::string& line : base::lines_of(std::exchange(log, ""))) {
            if (base::starts_with(line, note))
                files.emplace_back(base::trim(line.substr(note.size())));
            if (!base::starts_with(line, note)) log += line + '\n';
        }
    } else if (fs::exists(depends)) {
        // It is a rule for Make, with a space between two names and "\ " inside one.
        std::string rule = base::replace_all(base::read_file(depends), "\\ ", "\t");
        rule = base::replace_all(rule, "\\#", "#");
        for (const std::string& word : base::split(base::replace_all(rule, "\n", " "), ' '))
            files.push_back(base::replace_all(base::replace_all(word, "\t", " "), "$$", "$"));
    }
    return files;
}

// Those that are not the system's, leaving out what every answer has.
Strings notable(const Strings& files, const Answer& answer) {
    const auto folder_of = [](const fs::path& path) { return fs::weakly_canonical(path).string(); };
    const Strings homes = {folder_of(project::source_folder()),
                           folder_of(fs::absolute(answer.file).parent_path())};
    const Strings ours = {folder_of(prelude_folder()),
                          folder_of(project::source_folder() / "tools/check/runner"),
                          folder_of(answer.exercise.step_file("exercises.h"))};
    Strings found;
    for (const std::string& file : files) {
        std::error_code not_a_file;
        const fs::path path = fs::canonical(file, not_a_file);
        const auto holds = [&](const std::string& place) {
            return base::starts_with(path.string(), place);
        };
        // No system header is a .cpp file, so one of those is an answer, wherever it lies.
        const bool wanted =
            !not_a_file && !fs::is_directory(path) && path.filename() != "answer.cpp" &&
            (path.extension() == ".cpp" || std::any_of(homes.begin(), homes.end(), holds)) &&
            std::none_of(ours.begin(), ours.end(), holds);
        if (wanted && std::find(found.begin(), found.end(), path.string()) == found.end())
            found.push_back(path.string());
    }
    return found;
}

// A header that cannot be found, or a compiler that says nothing, may be the machine's fault.
bool points_at_the_answer(const std::string& log) {
    return base::contains(log, "answer.cpp") && base::contains(log, "error") &&
           !base::contains(log, "fatal error") && !base::contains(log, "internal compiler error");
}

base::Finished compile_with_prelude(const Answer& answer, Build build, const Strings& flags,
                                    bool for_runner, const fs::path& folder) {
    const auto compile_after = [&](Strings first) {
        append(first, flags);
        if (for_runner) append(first, prologue_flags());
        append(first, include_flags(answer, folder / "answer.d"));
        return compile_object(first, folder / "answer.cpp", folder / "answer.obj");
    };
    const Prelude prelude(answer, build);
    const Strings prelude_flags = prelude.flags();
    base::Finished compiled;
    base::in_parallel(prelude.is_missing() ? 2 : 1, [&](int task) {
        if (task == 0) compiled = compile_after(prelude_flags);
        if (task == 1) prelude.make();
    });
    if (compiled.status == 0 || compiled.stopped || points_at_the_answer(compiled.output))
        return compiled;
    compiled = compile_after({});
    if (compiled.status == 0) prelude.discard();
    return compiled;
}

struct Attempted {
    Compiled compiled;
    bool is_in_doubt = false;  // it failed, and the machine may be to blame
};

Attempted try_to_compile(const Answer& answer, Build build, const fs::path& folder,
                         const CompileOptions& options) {
    const Guards working = guards();
    // Under a fixed name, which is how messages and stack traces are traced to the learner's lines.
    base::write_file(folder / "answer.cpp", with_entry(answer));
    Strings flags = compile_flags(build, working);
    flags.emplace_back("-Dmain=learner_main");  // A learner may keep a main() of their own.
    append(flags, answer.flags);
    append(flags, options.flags);
    base::Finished finished =
        compile_with_prelude(answer, build, flags, options.main_libraries.empty(), folder);
    Compiled compiled;
    compiled.flags = answer.flags;
    compiled.included = notable(files_read(folder / "answer.d", finished.output), answer);
    compiled.log = finished.output;
    if (finished.status != 0) {
        if (!answer.entry.empty()) refuse_unknown_types(answer, compiled.log);
        compiled.report = explain_compile_error(answer, compiled.log);
        return {compiled, !points_at_the_answer(compiled.log)};
    }

    // The answer goes first, so that the linker keeps its guarded copies of library templates.
    Strings inputs =
        libraries_for(answer.entry.empty() ? &answer.exercise : nullptr, options.main_libraries);
    inputs.insert(inputs.begin(), (folder / "answer.obj").string());
    const fs::path program = program_in(folder);
    if (working.has(private_names)) finished = make_names_private(inputs[0]);
    if (finished.status == 0) finished = link_program(link_flags(build, working), inputs, program);
    if (finished.status != 0) {
        compiled.log = finished.output;
        compiled.report = explain_link_error(answer, compiled.log);
        return {compiled, true};
    }
    compiled.program = program;
    compiled.report = first_warning(compiled.log);
    return {compiled};
}

}  // namespace

fs::path program_in(const fs::path& folder) {
    return folder / ("answer" + project::setting("program_suffix"));
}

Compiled compile(const Answer& answer, Build build, const fs::path& folder,
                 const CompileOptions& options) {
    if (base::contains(answer.source, std::string(1, '\0'))) {
        Compiled refused;
        refused.report = {
            "The file is not text that a compiler can read. If your editor saved it as UTF-16",
            "(\"Unicode\"), save it as UTF-8."};
        return refused;
    }
    const Attempted first = try_to_compile(answer, build, folder, options);
    const std::string newer = is_msvc() ? "/std:c++20" : "-std=c++2a";
    if (!answer.entry.empty() && first.compiled.program.empty() && answer.flags.back() != newer) {
        Answer modern = answer;
        modern.flags.push_back(newer);
        const Attempted second = try_to_compile(modern, build, folder, options);
        if (!second.is_in_doubt) return second.compiled;
    }
    if (!first.is_in_doubt) return first.compiled;
    const base::Scratch scratch(folder);
    const project::Exercise& known =
        answer.entry.empty() ? answer.exercise : project::exercises().at(0);
    if (!answer.entry.empty()) project::build({known.name + "_test"});
    const Answer reference(known, known.reference());
    const Compiled control = try_to_compile(reference, build, scratch.path(), options).compiled;
    if (control.program.empty()) {
        throw base::MachineFault("the course's own answer does not build either.\n" +
                                 base::shorten(control.log, 600));
    }
    // A linker that named a missing symbol would do so again. Anything else may have been passing.
    const bool is_settled = base::contains(first.compiled.log, "ndefined") ||
                            base::contains(first.compiled.log, "unresolved");
    return is_settled ? first.compiled : try_to_compile(answer, build, folder, options).compiled;
}

}  // namespace judge
