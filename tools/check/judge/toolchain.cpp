#include "judge/toolchain.h"

#include <algorithm>
#include <cstdlib>

#include "project/project.h"

namespace judge {
namespace {

const Strings sanitize = {
    "-fsanitize=address,signed-integer-overflow,integer-divide-by-zero,shift,bounds,return,vla-"
    "bound,bool",
    "-fno-sanitize-recover=all"};

fs::path runner_folder() {
    return project::source_folder() / "tools/check/runner";
}

// This program was compiled with the same standard library as the answers will be. libc++ refuses
// the switches of its older versions.
Strings assertion_flags() {
#if !defined(_LIBCPP_VERSION)
    return {"-D_GLIBCXX_ASSERTIONS"};
#elif _LIBCPP_VERSION >= 180000
    return {"-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
            "-I" + (runner_folder() / "libcxx").generic_string()};
#elif _LIBCPP_VERSION >= 15000
    return {"-D_LIBCPP_ENABLE_ASSERTIONS=1"};
#else
    return {"-D_LIBCPP_DEBUG=0"};
#endif
}

bool is_counted(Build build) {
    return build != Build::optimised && build != Build::debug;
}

bool is_sanitized(Build build) {
    return build == Build::guarded || build == Build::debug || build == Build::instrumented;
}

bool is_gcc() {
    return project::setting("compiler_kind") == "GNU";
}

bool can_fill_variables() {
    return std::atoi(project::setting("compiler_version").c_str()) >= (is_gcc() ? 12 : 11);
}

Strings msvc_flags(Build build, const Guards& guards) {
    // Without /permissive-, `and`, `or` and `not` are unknown words.
    if (build == Build::debug) return {"/Od", "/Z7", "/permissive-"};
    const bool optimises = build == Build::counted || build == Build::optimised;
    Strings flags = {"/nologo", "/std:c++17", "/permissive-", "/EHsc",
                     "/utf-8",  "/bigobj",    "/W3",          "/DBFS_COURSE"};
    append(flags,
           {optimises ? "/O2" : "/Od", project::setting("config") == "Debug" ? "/MDd" : "/MD"});
    if (guards.has(counted_copying) && is_counted(build))
        append(flags, {"/Dmemcpy=bfs_memcpy", "/Dmemmove=bfs_memmove", "/Dmemset=bfs_memset"});
    return flags;
}

bool blames_the_machine(const base::Finished& finished) {
    if (finished.stopped || finished.status == 0) return false;
    for (const char* sign : {"No space left on device", "Disk quota exceeded", "File too large",
                             "signal terminated program", "terminated with signal", "due to signal",
                             "unable to execute command", "out of memory", "memory exhausted",
                             "Cannot allocate memory", "error C1060", "error C1085"}) {
        // A quoted line of the learner's source has a bar before it.
        for (const std::string& line : base::lines_of(finished.output)) {
            if (base::contains(line, sign) && !base::contains(line, " | ")) return true;
        }
    }
    return finished.status > 125;
}

}  // namespace

bool Guards::has(const std::string& guard) const {
    return std::find(on.begin(), on.end(), guard) != on.end();
}

bool is_msvc() {
    return project::setting("compiler_kind") == "MSVC";
}

Strings compile_flags(Build build, const Guards& guards) {
    if (is_msvc()) return msvc_flags(build, guards);
    if (build == Build::instrumented) {
        Strings flags = compile_flags(Build::guarded, guards);
        append(flags, {"-O0", "-g0", "-w"});
        // Every error is told, in few words.
        append(flags, is_gcc() ? Strings{"-fno-diagnostics-show-caret"}
                               : Strings{"-fno-caret-diagnostics", "-ferror-limit=0"});
        return flags;
    }
    Strings flags = {"-std=c++17",  "-DBFS_COURSE",
                     "-Wall",       "-Wno-sign-compare",
                     "-Wno-unused", "-fdiagnostics-color=never",
                     "-pipe"};
    if (build == Build::optimised || build == Build::counted) {
        flags.emplace_back("-O2");
    } else if (guards.has(library_assertions)) {
        append(flags, assertion_flags());
    }
    if (build == Build::guarded) {
        append(flags, {"-O1", "-g1", "-fno-optimize-sibling-calls", "-fno-omit-frame-pointer"});
        if (can_fill_variables()) flags.emplace_back("-ftrivial-auto-var-init=pattern");
    }
    if (build == Build::debug) append(flags, {"-O0", "-g", "-Wno-error"});
    if (guards.has(sanitizers) && is_sanitized(build)) {
        append(flags, sanitize);
        // Or gdb stops before a function has stored its arguments, and shows rubbish for them.
        if (build == Build::debug && is_gcc()) flags.emplace_back("--param=asan-stack=0");
    }
    if (guards.has(counted_work) && is_counted(build))
        flags.emplace_back("-fsanitize-coverage=trace-pc");
    // Ubuntu and macOS fortify by default, which calls memset() and its kin by other names.
    if (guards.has(counted_copying) && is_counted(build))
        append(flags, {"-DBFS_COUNT_COPYING", "-U_FORTIFY_SOURCE", "-D_FORTIFY_SOURCE=0"});
    return flags;
}

Strings prologue_flags() {
    return {is_msvc() ? "/FI" : "-include", (runner_folder() / "prologue.h").string()};
}

Strings link_flags(Build build, const Guards& guards) {
    Strings flags;
    if (is_msvc()) flags = {"/nologo", "/link", "/STACK:16777216", "/SUBSYSTEM:CONSOLE"};
    if (!is_msvc()) flags = {"-pthread"};
    if (!is_msvc() && project::setting("system") == "Windows")
        append(flags, {"-static", "-Wl,--stack,16777216"});
    if (guards.has(sanitizers) && is_sanitized(build)) append(flags, sanitize);
    append(flags, project::settings("link_flags"));
    return flags;
}

base::Finished run_compiler(const Strings& arguments) {
    base::Command command(project::settings("compiler"));
    append(command.words, arguments);
    command.environment = {"LC_ALL=C", "VSLANG=1033"};
    command.seconds = 120;
    command.most_output = 2'000'000;
    base::Finished finished = base::run(command);
    if (blames_the_machine(finished)) finished = base::run(command);
    if (!blames_the_machine(finished)) return finished;
    throw base::MachineFault("the compiler " + command.words[0] + " ended with status " +
                             std::to_string(finished.status) +
                             ". Is the disk full, or memory short?\n" +
                             base::shorten(finished.output, 600));
}

base::Finished compile_object(Strings flags, const fs::path& source, const fs::path& object) {
    append(flags, is_msvc() ? Strings{"/c", source.string(), "/Fo" + object.string()}
                            : Strings{"-c", source.string(), "-o", object.string()});
    return run_compiler(flags);
}

base::Finished link_program(const Strings& flags, const Strings& inputs, const fs::path& program) {
    Strings arguments = inputs;
    append(arguments,
           is_msvc() ? Strings{"/Fe" + program.string()} : Strings{"-o", program.string()});
    append(arguments, flags);
    return run_compiler(arguments);
}

base::Finished make_names_private(const fs::path& object) {
    if (is_msvc()) return {};  // It gives variables C++ names too.
    const std::string file = object.string();
    // C++ names begin with _Z, and the compiler's own with __ or have a dot in them. On macOS
    // every name has one _ more.
    if (project::setting("system") != "Darwin") {
        return base::run(base::Command({project::setting("objcopy"), "--wildcard", "-L", "!_Z*",
                                        "-L", "!__*", "-L", "!*.*", "-L", "*", file}));
    }
    base::Finished linked = run_compiler({"-r", "-nostdlib", "-Wl,-exported_symbol,__Z*",
                                          "-Wl,-exported_symbol,___*", file, "-o", file + ".o"});
    if (linked.status == 0) fs::rename(file + ".o", object);
    return linked;
}

Strings libraries_for(const project::Exercise* exercise, Strings main_libraries) {
    // A main() calls the entry, and the entry calls the other libraries.
    const Strings files = project::settings("runner.files");
    if (main_libraries.empty()) main_libraries = {files.at(0)};
    if (exercise) main_libraries.push_back(project::settings(exercise->name + "_test.files").at(0));
    main_libraries.insert(main_libraries.end(), files.begin() + 1, files.end());
    return main_libraries;
}

void append(Strings& words, const Strings& more) {
    words.insert(words.end(), more.begin(), more.end());
}

}  // namespace judge
