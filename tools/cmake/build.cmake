# Builds targets so that neither a second build at the same time nor a killed one does harm.
#   cmake -DBUILD=folder [-DTARGETS=a,b] [-DCONFIG=Debug] -P build.cmake
# Silent unless it fails. Configures the folder first if need be.
cmake_minimum_required(VERSION 3.22)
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

# A killed compiler or linker can leave half a file that looks up to date.
set(unfinished "${BUILD}/build.unfinished")
if(EXISTS "${unfinished}")
    file(GLOB_RECURSE outputs "${BUILD}/*.o" "${BUILD}/*.obj" "${BUILD}/*.a" "${BUILD}/*.lib" "${BUILD}/bin/*")
    foreach(output IN LISTS outputs)
        if("${output}" IS_NEWER_THAN "${unfinished}")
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
