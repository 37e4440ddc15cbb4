# Builds targets so that neither a second build at the same time nor a killed one does harm.
#   cmake -DBUILD=folder [-DTARGETS=a,b] [-DCONFIG=Debug] -P build.cmake
# Silent unless it fails. Configures the folder first if need be.
cmake_minimum_required(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/glob.cmake")
get_filename_component(source "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)

function(quietly)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
    if(failed MATCHES "^[0-9]+$" AND NOT log MATCHES "Killed|Terminated|Interrupt")
        file(REMOVE "${unfinished}")
    endif()
    if(failed)
        message("${log}")
        message(FATAL_ERROR "The course's own code did not build.")
    endif()
endfunction()

file(MAKE_DIRECTORY "${BUILD}")
file(LOCK "${BUILD}/build.lock")

# A build folder that was moved or copied with the course still points at the old place.
if(EXISTS "${BUILD}/CMakeCache.txt")
    file(STRINGS "${BUILD}/CMakeCache.txt" made_in REGEX "^CMAKE_CACHEFILE_DIR:INTERNAL=" ENCODING UTF-8)
    string(REPLACE "CMAKE_CACHEFILE_DIR:INTERNAL=" "" made_in "${made_in}")
    get_filename_component(made_in "${made_in}" REALPATH)
    get_filename_component(here "${BUILD}" REALPATH)
    string(TOLOWER "${made_in}" made_in) # CMake may change the case of a drive letter.
    string(TOLOWER "${here}" here)
    if(NOT made_in STREQUAL here)
        file(REMOVE_RECURSE "${BUILD}/CMakeCache.txt" "${BUILD}/CMakeFiles" "${BUILD}/CTestTestfile.cmake"
            "${BUILD}/bin" "${BUILD}/selftest")
    endif()
endif()

# A killed compiler or linker can leave half a file that looks up to date.
set(unfinished "${BUILD}/build.unfinished")
if(EXISTS "${unfinished}")
    glob(outputs GLOB_RECURSE "${BUILD}" *.o *.obj *.a *.lib bin/*)
    foreach(output IN LISTS outputs)
        # These folders are not this build's, and may be in use.
        file(RELATIVE_PATH place "${BUILD}" "${output}")
        if("${output}" IS_NEWER_THAN "${unfinished}" AND NOT place MATCHES "^(answers|debug|matrix|selftest)/")
            file(REMOVE "${output}")
        endif()
    endforeach()
    if(NOT EXISTS "${BUILD}/CMakeFiles/cmake.check_cache" OR NOT EXISTS "${BUILD}/CTestTestfile.cmake")
        file(REMOVE_RECURSE "${BUILD}/CMakeFiles")
    endif()
    set(interrupted TRUE)
endif()

if(interrupted OR NOT EXISTS "${BUILD}/CTestTestfile.cmake")
    file(TOUCH "${unfinished}")
    quietly("${CMAKE_COMMAND}" -S "${source}" -B "${BUILD}")
endif()

if(TARGETS)
    string(REPLACE "," ";" targets "--target,${TARGETS}")
endif()
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
if(CONFIG)
    set(config --config "${CONFIG}")
endif()
file(TOUCH "${unfinished}")
quietly("${CMAKE_COMMAND}" --build "${BUILD}" --parallel ${cores} ${config} ${targets})
