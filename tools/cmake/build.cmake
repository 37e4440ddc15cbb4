# The one way in which the build is brought up to date: by ./course, by ctest and by the programs.
#   cmake -DBUILD=folder [-DTARGETS=a,b] [-DCONFIG=Debug] -P build.cmake
# It configures the folder if need be, mends it, and is silent unless it fails. Neither a second
# build at the same time nor a killed one does harm. Without TARGETS it builds everything.
# A script that includes this may set CONFIGURE to options for configuring.
cmake_minimum_required(VERSION 3.22)
get_filename_component(source "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
get_filename_component(BUILD "${BUILD}" ABSOLUTE)
include("${CMAKE_CURRENT_LIST_DIR}/glob.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/mend.cmake")
set(unfinished "${BUILD}/build.unfinished")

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

file(MAKE_DIRECTORY "${BUILD}")
file(LOCK "${BUILD}/build.lock")
mend_build_folder(must_configure)
if(must_configure OR CONFIGURE)
    quietly("${CMAKE_COMMAND}" -S "${source}" -B "${BUILD}" ${CONFIGURE})
endif()

cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
if(DEFINED ENV{COURSE_JOBS})
    set(cores "$ENV{COURSE_JOBS}")
endif()
set(options "")
if(CONFIG)
    set(options --config "${CONFIG}")
endif()
string(REPLACE "," ";" targets "${TARGETS}")
if(targets)
    list(APPEND options --target ${targets})
else() # Then the targets to stamp are those that a verdict will ask for.
    glob(targets GLOB "${source}/steps" */*_test.cpp)
    list(TRANSFORM targets REPLACE "^.*/([^/]*)\\.cpp$" "\\1")
    list(APPEND targets course runner)
endif()

# tools/project/build.cpp holds the times of these stamps against those of the sources.
file(WRITE "${BUILD}/stamps/begun" "")
quietly("${CMAKE_COMMAND}" --build "${BUILD}" --parallel ${cores} ${options})
foreach(target IN LISTS targets)
    file(WRITE "${BUILD}/stamps/draft" "$ENV{CXX}")
    file(RENAME "${BUILD}/stamps/draft" "${BUILD}/stamps/${target}${CONFIG}.ended")
    file(CREATE_LINK "${BUILD}/stamps/begun" "${BUILD}/stamps/${target}${CONFIG}.begun" COPY_ON_ERROR)
endforeach()
file(REMOVE "${BUILD}/stamps/begun")
