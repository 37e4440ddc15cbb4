cmake_minimum_required(VERSION 3.22)
if("${CMAKE_SOURCE_DIR}${CMAKE_BINARY_DIR}" MATCHES "#")
    message(FATAL_ERROR "CMake and Make cannot work in a folder whose path has a # in it. "
        "Rename or move the course's folder, and try again.")
endif()
# Before project(), which rewrites the variable.
if(NOT DEFINED BFS_CXX_VARIABLE)
    set(BFS_CXX_VARIABLE "$ENV{CXX}" CACHE INTERNAL "So that a change of CXX is noticed")
endif()
project(bfs_course VERSION 1.0.0 DESCRIPTION "A course on breadth-first search" LANGUAGES CXX)

option(BFS_SELF_TESTS "Give ctest the course's own tests in place of the learner's" OFF)
option(BFS_WERROR "Treat warnings in the course's own code as errors" OFF)
option(BFS_UNITY "Compile support code several files at a time" ON)
option(BFS_SANITIZERS "Check answers under AddressSanitizer and UBSan where they work" ON)
set(BFS_SHARED "" CACHE PATH "A folder with public test input in data/ and answers/ (optional)")

include(tools/cmake/compiler.cmake)
include(tools/cmake/glob.cmake)
include(tools/cmake/targets.cmake)
include(tools/cmake/steps.cmake)
enable_testing()

add_floor(base project)
add_floor(read draw)
add_floor(check/runner)
add_floor(check/checker)
add_floor(check/kinds)
add_floor(check/suspects)
add_floor(check/judge check/catalogue)
add_floor(tutor)
add_floor(explore race site grade)
add_floor(course)

glob(step_lists GLOB "${PROJECT_SOURCE_DIR}/steps" */CMakeLists.txt)
foreach(list IN LISTS step_lists)
    get_filename_component(folder "${list}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
gather_checks()
if(BFS_SELF_TESTS)
    add_subdirectory(tests)
endif()

precompile_shared_headers()
include(tools/cmake/ctest.cmake)
include(tools/cmake/settings.cmake)

get_property(exercise_paths GLOBAL PROPERTY exercise_paths)
list(JOIN exercise_paths , exercise_paths)
add_custom_target(package_source VERBATIM COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}"
    -DNAME=bfs-course-${PROJECT_VERSION} "-DEXERCISES=${exercise_paths}"
    -P "${PROJECT_SOURCE_DIR}/tools/cmake/package.cmake")
