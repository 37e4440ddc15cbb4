# Writes what the course's programs need to know about this build: one key and its words to a
# line, with tabs between. tools/project reads it.
set(lines "")
function(setting key)
    list(JOIN ARGN "\t" words)
    set(lines "${lines}${key}\t${words}\n" PARENT_SCOPE)
endfunction()
# A target's object files, as words of a setting.
function(objects_of target variable)
    set(${variable} "$<JOIN:$<TARGET_OBJECTS:${target}>,\t>" PARENT_SCOPE)
endfunction()

setting(source "${PROJECT_SOURCE_DIR}")
setting(build "${PROJECT_BINARY_DIR}")
setting(programs "$<TARGET_FILE_DIR:course>")
setting(program_suffix "${CMAKE_EXECUTABLE_SUFFIX}")
setting(config "$<CONFIG>")
setting(cmake "${CMAKE_COMMAND}")
setting(ctest "${CMAKE_CTEST_COMMAND}")
setting(emulator ${CMAKE_CROSSCOMPILING_EMULATOR})
setting(guards "${guards}")

setting(same_toolchain "-G${CMAKE_GENERATOR}")
foreach(variable CMAKE_BUILD_TYPE CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS CMAKE_EXE_LINKER_FLAGS GTest_DIR
        CMAKE_DISABLE_FIND_PACKAGE_GTest FETCHCONTENT_SOURCE_DIR_GOOGLETEST BFS_SANITIZERS BFS_WERROR)
    if(DEFINED ${variable})
        setting(same_toolchain "-D${variable}=${${variable}}")
    endif()
endforeach()

setting(compiler "${CMAKE_CXX_COMPILER}" ${user_flags})
setting(compiler_version "${CMAKE_CXX_COMPILER_VERSION}")
setting(compile ${compile})
setting(link ${link} ${user_link_flags})
setting(libraries $<TARGET_FILE:literal> $<TARGET_FILE:base> $<TARGET_FILE:os>)

# The ways to build an answer: see tools/judge/compile.h.
objects_of(${guarded_runner} objects)
setting(guarded.flags ${guarded_flags} ${counted_flags})
setting(guarded.link ${guarded_link} ${counted_link})
setting(guarded.runner ${guarded_runner} "${objects}")
objects_of(runner_plain objects)
setting(counted.flags ${optimised_flags} ${counted_flags})
setting(counted.link ${counted_link})
setting(counted.runner runner_plain "${objects}")
objects_of(runner_replay objects)
setting(debug.flags ${debug_flags} ${sanitizer_flags})
setting(debug.link ${sanitizer_flags})
setting(debug.runner runner_replay "${objects}")
setting(optimised.flags ${optimised_flags})

get_property(exercise_lines GLOBAL PROPERTY exercise_lines)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/settings$<CONFIG>.tsv" CONTENT "${lines}${exercise_lines}")

# With no flags, ctest hides what a failing test printed. This ends its run with the progress and
# the first verdict that needs reading.
if(NOT BFS_SELF_TESTS)
    file(CONFIGURE OUTPUT CTestCustom.cmake @ONLY CONTENT [=[
set(CTEST_CUSTOM_POST_TEST [["@CMAKE_COMMAND@" "-DBUILD=@PROJECT_BINARY_DIR@" -DWORDS=status -P "@PROJECT_SOURCE_DIR@/tools/cmake/course.cmake"]])
]=])
endif()

# Where there is a choice of configurations, ctest would refuse to run without -C.
if(CMAKE_CONFIGURATION_TYPES)
    file(CONFIGURE OUTPUT default_config.cmake CONTENT [[
if(NOT CTEST_CONFIGURATION_TYPE)
    set(CTEST_CONFIGURATION_TYPE Debug)
endif()
]])
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${PROJECT_BINARY_DIR}/default_config.cmake")
endif()
