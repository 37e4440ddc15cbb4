# ./course test: builds the course again in BUILD/selftest, with its own tests and with the same
# toolchain.
#   cmake -DBUILD=folder -P self_test.cmake
cmake_minimum_required(VERSION 3.22)
set(options "")
if(EXISTS "${BUILD}/CMakeCache.txt")
    set(same CMAKE_GENERATOR CMAKE_BUILD_TYPE CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS CMAKE_EXE_LINKER_FLAGS GTest_DIR
        CMAKE_DISABLE_FIND_PACKAGE_GTest FETCHCONTENT_SOURCE_DIR_GOOGLETEST BFS_SANITIZERS BFS_WERROR)
    list(JOIN same | same)
    file(STRINGS "${BUILD}/CMakeCache.txt" options REGEX "^(${same}):" ENCODING UTF-8)
    list(TRANSFORM options PREPEND -D)
    list(TRANSFORM options REPLACE "^-DCMAKE_GENERATOR:INTERNAL=" -G)
endif()

message("Testing the course itself. This takes about 20 minutes on two cores.\nIt does not look at your answers.")
if("$ENV{BFS_SHARED}" STREQUAL "")
    message("The cases that need public data are skipped: see docs/contributing.md.")
else()
    get_filename_component(shared "$ENV{BFS_SHARED}" ABSOLUTE)
endif()
set(BUILD "${BUILD}/selftest")
set(CONFIGURE -DBFS_SELF_TESTS=ON "-DBFS_SHARED=${shared}" ${options})
include("${CMAKE_CURRENT_LIST_DIR}/build.cmake")
