# The one way in which the build is brought up to date: by ./course, by ctest and by the programs.
#   cmake -DBUILD=folder [-DTARGETS=a,b] [-DCONFIG=Debug] -P build.cmake
# It configures the folder if need be, mends it, and is silent unless it fails. Neither a second
# build at the same time nor a killed one does harm. Without TARGETS it builds everything.
cmake_minimum_required(VERSION 3.22)
get_filename_component(source "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
get_filename_component(BUILD "${BUILD}" ABSOLUTE)
include("${CMAKE_CURRENT_LIST_DIR}/glob.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/stamps.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/mend.cmake")

function(quietly)
    file(TOUCH "${unfinished}")
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
    if(failed MATCHES "^[0-9]+$" AND NOT log MATCHES "Killed|Terminated|Interrupt|No space left")
        file(REMOVE "${unfinished}")
    endif()
    if(failed)
        message("${log}")
        message(FATAL_ERROR "The course's own code did not build. If the cause is not above, "
            "delete the folder ${BUILD} and try again. It holds none of your work.")
    endif()
endfunction()

set(unfinished "${BUILD}/build.unfinished")
hash_sources()
string(REPLACE "," ";" targets "${TARGETS}")
string(COMPARE EQUAL "${TARGETS}" "" builds_everything)
if(builds_everything) # Then the targets to stamp are those that a verdict will ask for.
    set(targets ${step_files})
    list(FILTER targets INCLUDE REGEX "_test\\.cpp$")
    list(TRANSFORM targets REPLACE "^.*/([^/]*)\\.cpp$" "\\1")
    list(APPEND targets runner)
endif()

# Asking the build tool takes a good part of a second even when there is nothing to do.
check_stamps(up_to_date damaged)
if(up_to_date AND NOT EXISTS "${unfinished}")
    return()
endif()

file(MAKE_DIRECTORY "${BUILD}")
file(LOCK "${BUILD}/build.lock")
check_stamps(up_to_date damaged) # Another build may have done the work meanwhile.
if(up_to_date AND NOT EXISTS "${unfinished}")
    return()
endif()

mend_build_folder(must_configure ${damaged})
if(must_configure)
    quietly("${CMAKE_COMMAND}" -S "${source}" -B "${BUILD}")
endif()

cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
if(DEFINED ENV{COURSE_JOBS})
    set(cores "$ENV{COURSE_JOBS}")
endif()
if(CONFIG)
    set(options --config "${CONFIG}")
endif()
if(NOT builds_everything)
    list(APPEND options --target ${targets})
endif()
quietly("${CMAKE_COMMAND}" --build "${BUILD}" --parallel ${cores} ${options})
write_stamps()
