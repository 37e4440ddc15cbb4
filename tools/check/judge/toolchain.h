// How the compiler is asked to build an answer.
#pragma once

#include "base/files.h"
#include "base/os.h"
#include "project/project.h"

namespace judge {

namespace fs = std::filesystem;
using base::Strings;

// The guards that a toolchain may lack, by the names that a learner is told.
constexpr const char* sanitizers = "sanitizers";
constexpr const char* library_assertions = "library assertions";
constexpr const char* counted_work = "counted work";
constexpr const char* counted_copying = "counted copying";
constexpr const char* private_names = "private names";

// The most fragile first.
inline const Strings all_guards = {sanitizers, library_assertions, counted_work, counted_copying,
                                   private_names};

struct Guards {
    Strings on;
    Strings off;
    Strings reasons;  // for each that is off

    bool has(const std::string& guard) const;
};

enum class Build {
    guarded,       // with every guard: for checking
    bare,          // with no optimiser or sanitizer, so that unset variables show what memory holds
    counted,       // optimised, but still under a budget: for real input
    optimised,     // nothing but -O2: for timing
    debug,         // for a debugger
    instrumented,  // guarded, but quick to compile: for the tutor's copies
};

bool is_msvc();
Strings compile_flags(Build build, const Guards& guards);
// For a file that the runner is to call. They come after any precompiled header.
Strings prologue_flags();
Strings link_flags(Build build, const Guards& guards);

// These try again if the compiler is killed or the disk is full, and then throw a MachineFault.
base::Finished run_compiler(const Strings& arguments);
base::Finished compile_object(Strings flags, const fs::path& source, const fs::path& object);
base::Finished link_program(const Strings& flags, const Strings& inputs, const fs::path& program);

// A global variable is known to the linker by its plain name, so one called `open` or `read` would
// stand in for the C library's function. This makes all such names private to their object file.
base::Finished make_names_private(const fs::path& object);

// What an answer is linked with, in order. Its main() is the runner's, unless others are given.
Strings libraries_for(const project::Exercise* exercise, Strings main_libraries = {});

void append(Strings& words, const Strings& more);

}  // namespace judge
