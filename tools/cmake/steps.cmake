# What a step's CMakeLists.txt calls.

# Sets `folder`, `step` and `group`: 02_friend_network, 2 and step2; or thrice a name with no number.
macro(name_this_step)
    get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    string(REGEX REPLACE "^0*([0-9]+)_.*" "\\1" step "${folder}")
    string(REGEX REPLACE "^[0-9]+$" "step${step}" group "${step}")
endmacro()

# add_example(): the step's example.cpp becomes the program example_N.
function(add_example)
    name_this_step()
    add_executable(example_${step} example.cpp)
endfunction()

# add_exercise(NAME [CHALLENGE]): the one place where an exercise is listed. It makes
#   NAME_test    the GoogleTest file as a program, which has the answer called under the guards
#   NAME_debug   the GoogleTest file and the learner's file in one program, for a debugger
#   NAME_entry   the glue between the runner and the exercise's function
#   stepN.NAME   the test that ctest runs
function(add_exercise name)
    name_this_step()
    cmake_parse_arguments(arg CHALLENGE "" "" ${ARGN})
    if(arg_UNPARSED_ARGUMENTS OR NOT EXISTS "${PROJECT_SOURCE_DIR}/solutions/${folder}/${name}/checks.cpp")
        message(FATAL_ERROR "Write add_exercise(${name}) or add_exercise(${name} CHALLENGE), and put its checks "
            "in solutions/${folder}/${name}/checks.cpp. See docs/changelog.md.")
    endif()
    set(listing "${folder}/${group}/${name}/$<$<BOOL:${arg_CHALLENGE}>:challenge>")
    set_property(GLOBAL APPEND_STRING PROPERTY exercise_lines
        "exercise\t${listing}\n${name}_test.files\t$<TARGET_FILE:${name}_entry>\t$<TARGET_FILE:${name}_test>\n")
    set_property(GLOBAL APPEND PROPERTY exercise_paths ${folder}/${name})

    set(runner "${PROJECT_SOURCE_DIR}/tools/check/runner")
    add_library(${name}_entry STATIC "${runner}/entry.cpp")
    target_link_libraries(${name}_entry PUBLIC literal)
    link_with_answers(${name}_entry)
    share_headers(${name}_entry)
    add_executable(${name}_test ${name}_test.cpp)
    target_link_libraries(${name}_test PRIVATE test_main)
    add_dependencies(${name}_test ${name}_entry course)

    # Left out of "all", so that a half-written answer never breaks a build. The answer comes in
    # through a file of one line, so that the course configures even if the answer is missing.
    set(answer "${PROJECT_BINARY_DIR}/debug/${name}_answer.cpp")
    file(CONFIGURE OUTPUT "${answer}" CONTENT "#include \"@CMAKE_CURRENT_SOURCE_DIR@/@name@.cpp\"\n" @ONLY)
    add_executable(${name}_debug EXCLUDE_FROM_ALL "${answer}" ${name}_test.cpp "${runner}/debug_main.cpp")
    set_source_files_properties("${answer}" PROPERTIES
        COMPILE_DEFINITIONS main=learner_main COMPILE_OPTIONS "@${debug_compile_flags}")
    target_compile_definitions(${name}_debug PRIVATE "FAILING_CALLS=\"${PROJECT_BINARY_DIR}/failing/${name}.txt\"")
    target_link_options(${name}_debug PRIVATE $<IF:$<BOOL:${MSVC}>,/DEBUG,@${debug_link_flags}>)
    target_link_libraries(${name}_debug PRIVATE test_program ${name}_entry)
    add_dependencies(${name}_debug course)
    foreach(target entry test debug)
        target_compile_definitions(${name}_${target} PRIVATE EXERCISE=${name})
        target_include_directories(${name}_${target} PRIVATE .)
    endforeach()

    if(BFS_SELF_TESTS)
        return()
    endif()
    add_test(NAME ${group}.${name} COMMAND course ctest ${name})
    # The limit is for the build. A runaway answer is stopped by the checker within seconds.
    set_tests_properties(${group}.${name} PROPERTIES LABELS ${group} TIMEOUT 1800 SKIP_RETURN_CODE 77)
endfunction()

# Writes the file through which the programs have every exercise's checks.
function(gather_checks)
    get_property(paths GLOBAL PROPERTY exercise_paths)
    foreach(path IN LISTS paths)
        cmake_path(GET path FILENAME name)
        cmake_path(GET path PARENT_PATH folder)
        string(APPEND includes "#include \"${PROJECT_SOURCE_DIR}/steps/${folder}/exercises.h\"\n"
            "#include \"${PROJECT_SOURCE_DIR}/solutions/${path}/checks.cpp\"\n")
        string(APPEND entries "    if (exercise == \"${name}\") {\n        static const Checks checks = "
            "made(${name}_checks::checks, signature_of(decltype(&::${name}){}));\n        return checks;\n    }\n")
    endforeach()
    configure_file(tools/cmake/checks.cpp.in checks.cpp @ONLY)
endfunction()

# The judge rewrites these with the guards that it has proved to work here.
set(debug_compile_flags "${PROJECT_BINARY_DIR}/debug/compile.flags")
set(debug_link_flags "${PROJECT_BINARY_DIR}/debug/link.flags")
if(NOT EXISTS "${debug_compile_flags}" OR NOT EXISTS "${debug_link_flags}")
    set(flags "-O0 -g -Wno-error -D_GLIBCXX_ASSERTIONS")
    if(MSVC)
        set(flags "/Od /Z7")
    endif()
    file(WRITE "${debug_compile_flags}" "${flags}\n")
    file(WRITE "${debug_link_flags}" "-g\n")
endif()
