# Packs the course as BUILD/NAME.tar.gz: the target package_source.
#   cmake -DBUILD=folder -DNAME=name -P package.cmake
# CPack's target of that name fails under Make when the path has parentheses.
cmake_minimum_required(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/glob.cmake")
get_filename_component(source "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)

set(staging "${BUILD}/package")
file(REMOVE_RECURSE "${staging}")
glob(entries GLOB "${source}" *)
foreach(entry IN LISTS entries)
    cmake_path(IS_PREFIX entry "${BUILD}" holds_this_build)
    if(NOT holds_this_build AND NOT EXISTS "${entry}/CMakeCache.txt"
            AND NOT entry MATCHES "/(build|\\.git|\\.backups|\\.cache|\\.idea|\\.vs|CMakeUserPresets\\.json)$")
        file(COPY "${entry}" DESTINATION "${staging}/${NAME}" PATTERN node_modules EXCLUDE)
    endif()
endforeach()
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar czf "${BUILD}/${NAME}.tar.gz" "${NAME}"
    WORKING_DIRECTORY "${staging}" COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE "${staging}")
message(STATUS "Wrote ${BUILD}/${NAME}.tar.gz")
