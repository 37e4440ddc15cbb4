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

# add_exercise(NAME [CHALLENGE] [SHAPE folder...]): the one place where an exercise is listed.
# SHAPE names what its rules use in tools/check/checker/shapes, so that nothing else is built. It makes
#   NAME_test    the GoogleTest file as a program, which calls the answer under the guards
#   NAME_tutor   the commands that need the exercise's rules, such as run and trace
#   NAME_debug   the GoogleTest file and the learner's file in one program, for a debugger
#   NAME_entry   the glue between the runner and the exercise's function
#   stepN.NAME   the test that ctest runs
function(add_exercise name)
    name_this_step()
    cmake_parse_arguments(arg CHALLENGE "" SHAPE ${ARGN})
    set(listing "${folder}/${group}/${name}/$<$<BOOL:${arg_CHALLENGE}>:challenge>")
    set_property(GLOBAL APPEND_STRING PROPERTY exercise_lines
        "exercise\t${listing}\n${name}.entry\t$<TARGET_FILE:${name}_entry>\n")
    set_property(GLOBAL APPEND PROPERTY exercises ${name})
    set_property(GLOBAL APPEND PROPERTY exercise_paths ${folder}/${name})
    set_property(GLOBAL APPEND PROPERTY groups ${group})

    add_library(${name}_entry STATIC "${PROJECT_SOURCE_DIR}/tools/check/runner/entry.cpp")
    target_compile_definitions(${name}_entry PRIVATE EXERCISE=${name})
    target_include_directories(${name}_entry PRIVATE .)
    target_link_libraries(${name}_entry PUBLIC literal)
    link_with_answers(${name}_entry)
    share_headers(${name}_entry)

    set(rules "${PROJECT_SOURCE_DIR}/tools/check/exercises/${name}/rules.cpp")
    set(sources ${name}_test.cpp)
    if(arg_SHAPE AND EXISTS "${rules}")
        list(APPEND sources "${rules}")
    endif()
    list(TRANSFORM arg_SHAPE PREPEND shape_)
    # Of a template's copies the linker keeps the first, so the optimised ones must lead.
    set(optimised literal oracles ${arg_SHAPE})
    list(TRANSFORM optimised REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
    if(NOT arg_SHAPE)
        set(arg_SHAPE every_rule)
    endif()
    add_library(${name}_cases OBJECT ${sources})
    target_compile_definitions(${name}_cases PRIVATE EXERCISE=${name})
    target_include_directories(${name}_cases PRIVATE .)
    target_link_libraries(${name}_cases PUBLIC ${arg_SHAPE} checker)
    compile_together(${name}_cases)

    add_executable(${name}_test ${optimised})
    target_link_libraries(${name}_test PRIVATE ${name}_cases test_main)
    add_executable(${name}_tutor EXCLUDE_FROM_ALL ${optimised})
    target_link_libraries(${name}_tutor PRIVATE ${name}_cases tutoring)
    foreach(program test tutor)
        add_dependencies(${name}_${program} ${name}_entry runner)
    endforeach()

    # Left out of "all", so that a half-written answer never breaks a build. The answer comes in
    # through a file of one line, so that the course configures even if the answer is missing.
    set(answer "${PROJECT_BINARY_DIR}/debug/${name}_answer.cpp")
    file(CONFIGURE OUTPUT "${answer}" CONTENT "#include \"@CMAKE_CURRENT_SOURCE_DIR@/@name@.cpp\"\n" @ONLY)
    add_executable(${name}_debug EXCLUDE_FROM_ALL "${answer}" ${sources})
    set_source_files_properties("${answer}" PROPERTIES
        COMPILE_DEFINITIONS main=learner_main COMPILE_OPTIONS "@${debug_compile_flags}")
    target_compile_definitions(${name}_debug PRIVATE EXERCISE=${name} CALL_DIRECTLY)
    target_include_directories(${name}_debug PRIVATE .)
    target_link_options(${name}_debug PRIVATE $<IF:$<BOOL:${MSVC}>,/DEBUG,@${debug_link_flags}>)
    target_link_libraries(${name}_debug PRIVATE debug_main ${name}_entry ${arg_SHAPE})

    if(BFS_SELF_TESTS)
        return()
    endif()
    add_test(NAME ${group}.${name} COMMAND course ctest ${name})
    # The limit is for the build. A runaway answer is stopped by the checker within seconds.
    set_tests_properties(${group}.${name} PROPERTIES LABELS ${group} TIMEOUT 1800 SKIP_RETURN_CODE 77)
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
