# Brings the `course` program up to date and runs it, where there is no shell for ./course.
#   cmake -DBUILD=folder -DWORDS=check,NAME [-DCONFIG=Debug] -P course.cmake
cmake_minimum_required(VERSION 3.22)

# Debug where there is a choice of configurations, else the only one.
if(NOT CONFIG AND EXISTS "${BUILD}/settingsDebug.tsv")
    set(CONFIG Debug)
endif()
set(places PATHS "${BUILD}/bin/${CONFIG}" "${BUILD}/bin" NO_DEFAULT_PATH)
find_program(course course ${places})
execute_process(COMMAND "${course}" is-up-to-date RESULT_VARIABLE status OUTPUT_VARIABLE reply ERROR_QUIET)
if(status OR NOT reply)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND "${CMAKE_COMMAND}" "-DBUILD=${BUILD}" "-DCONFIG=${CONFIG}"
        -DTARGETS=course,runner -P "${CMAKE_CURRENT_LIST_DIR}/build.cmake")
    find_program(course course ${places} REQUIRED)
endif()
string(REPLACE "," ";" words "${WORDS}")
execute_process(COMMAND "${course}" ${words} RESULT_VARIABLE status)
if(status AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.29)
    cmake_language(EXIT 1)
elseif(status)
    # An older CMake has no other way to fail.
    message(FATAL_ERROR "./course ended with status ${status}.")
endif()
