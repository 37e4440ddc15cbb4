# Finds out which guards work on this machine, and so the commands that build an answer.
# `course` runs them itself, because it also judges files that CMake has never heard of.
include(CheckCXXSourceCompiles)
include(CheckCXXSourceRuns)

# probe(VARIABLE FLAGS SOURCE): whether SOURCE builds with FLAGS and, where it can be run, succeeds.
function(probe variable flags source)
    list(JOIN flags " " CMAKE_REQUIRED_FLAGS)
    set(CMAKE_REQUIRED_QUIET ON)
    if(CMAKE_CROSSCOMPILING)
        check_cxx_source_compiles("${source}" ${variable})
    else()
        check_cxx_source_runs("${source}" ${variable})
    endif()
endfunction()

separate_arguments(user_flags NATIVE_COMMAND "${CMAKE_CXX_COMPILER_ARG1} ${CMAKE_CXX_FLAGS}")
separate_arguments(user_link_flags NATIVE_COMMAND "${CMAKE_EXE_LINKER_FLAGS}")
set(guards "library assertions")

if(MSVC)
    set(compile /nologo /std:c++17 /EHsc /utf-8 /W3 $<IF:$<CONFIG:Debug>,/MDd,/MD> /Dmain=learner_main
        "/I<STEP>" "/I<BESIDE>" /FIexercises.h /c <SOURCE> "/Fo<OBJECT>")
    set(link /nologo <OBJECTS> "/Fe<PROGRAM>" /link /STACK:16777216)
    set(optimised_flags /O2)
    set(debug_flags /Od /Z7)
else()
    set(sanitize -fsanitize=address,signed-integer-overflow,integer-divide-by-zero,shift,bounds,return,vla-bound,bool
        -fno-sanitize-recover=all)
    set(wrap -Wl,--wrap=memcpy,--wrap=memmove,--wrap=memset,--wrap=memcmp,--wrap=sleep,--wrap=usleep,--wrap=nanosleep)
    if(BFS_SANITIZERS)
        # By running it: on some kernels AddressSanitizer links and then cannot start.
        probe(BFS_HAS_SANITIZERS "${sanitize}" "#include <cstdlib>\nint main() { std::_Exit(0); }")
        set(sanitizers_work ${BFS_HAS_SANITIZERS})
    endif()
    probe(BFS_HAS_COUNTER -fsanitize-coverage=trace-pc [[
        volatile int blocks;
        #ifdef __clang__
        #define UNCOUNTED __attribute__((no_sanitize("coverage")))
        #else
        #define UNCOUNTED __attribute__((no_sanitize_coverage))
        #endif
        extern "C" UNCOUNTED void __sanitizer_cov_trace_pc() { blocks = 1; }
        int main() { return 0; }]])
    probe(BFS_HAS_PATTERN_FILL -ftrivial-auto-var-init=pattern "int main() {}")
    if(NOT WIN32)
        probe(linker_can_wrap -Wl,--wrap=nothing "int main() {}")
    endif()

    # -include makes a changed return type an error; -Dmain lets a learner keep a main() of their own.
    set(compile -std=c++17 -Wall -Wno-sign-compare -Wno-unused -fdiagnostics-color=never
        -Dmain=learner_main -iquote <STEP> -iquote <BESIDE> -include <STEP>/exercises.h -c <SOURCE> -o <OBJECT>)
    set(link <OBJECTS> -o <PROGRAM> -pthread)
    set(optimised_flags -O2)
    set(assertions -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST)
    # libc++ had other switches for its assertions before versions 15 and 18, and refuses old ones.
    probe(BFS_LIBCXX_BEFORE_18 "" "#include <vector>\nstatic_assert(_LIBCPP_VERSION < 18000, \"\");\nint main() {}")
    if(BFS_LIBCXX_BEFORE_18)
        probe(BFS_LIBCXX_BEFORE_15 "" "#include <vector>\nstatic_assert(_LIBCPP_VERSION < 15000, \"\");\nint main() {}")
        if(BFS_LIBCXX_BEFORE_15)
            list(APPEND assertions -D_LIBCPP_DEBUG=0)
        else()
            list(APPEND assertions -D_LIBCPP_ENABLE_ASSERTIONS=1)
        endif()
    endif()
    set(guarded_flags -O1 -g1 -fno-optimize-sibling-calls -fno-omit-frame-pointer ${assertions})
    set(debug_flags -O0 -g -Wall -Wno-sign-compare ${assertions})
    if(MINGW)
        list(APPEND link -static -Wl,--stack,16777216)
    endif()
    if(APPLE AND CMAKE_OSX_SYSROOT)
        list(APPEND user_flags -isysroot "${CMAKE_OSX_SYSROOT}")
    endif()
    if(BFS_HAS_PATTERN_FILL)
        list(APPEND guarded_flags -ftrivial-auto-var-init=pattern)
    endif()
    if(BFS_HAS_COUNTER)
        set(counted_flags -fsanitize-coverage=trace-pc)
        string(APPEND guards ", counted work")
    endif()
    if(linker_can_wrap)
        set(counted_link ${wrap})
        string(APPEND guards ", counted copying")
    endif()
    if(sanitizers_work)
        set(sanitizer_flags ${sanitize})
        list(APPEND guarded_flags ${sanitize})
        set(guarded_link ${sanitize} $<$<BOOL:${linker_can_wrap}>:-Wl,--wrap=__asan_memcpy,--wrap=__asan_memmove,--wrap=__asan_memset>)
        set(guards "AddressSanitizer, UBSan, ${guards}")
        if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
            # Or gdb stops before a function has stored its arguments, and shows rubbish for them.
            list(APPEND debug_flags --param=asan-stack=0)
        endif()
    endif()
endif()

if(sanitizers_work)
    set(guarded_runner runner_sanitized)
else()
    set(guarded_runner runner_plain)
endif()
message(STATUS "Guards on answers: ${guards}")
