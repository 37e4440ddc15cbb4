# How the course's own code is compiled, and with which GoogleTest.
# The flags for answers are in tools/check/judge/toolchain.cpp.
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # Libraries compile side by side, under Make too.
# Under Make, each of these messages starts a process.
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_compile_definitions(BFS_COURSE) # Without it, exercises.h says that an exercise cannot run alone.

if(NOT MSVC)
    add_compile_options(-pthread)
    add_link_options(-pthread)
endif()

if(MSVC)
    add_compile_options(/W3 /permissive- /utf-8 /EHsc /bigobj $<$<BOOL:${BFS_WERROR}>:/WX>)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
elseif(BFS_WERROR)
    # Only for maintainers: looking for warnings adds a tenth to the wait for a first verdict.
    add_compile_options(-Wall -Wextra -Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It suspects every function that takes a temporary and returns a reference, as a look-up does.
    add_compile_options(-Wno-dangling-reference)
endif()
# Where it works, gold links an answer in a third of the time.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_EXE_LINKER_FLAGS)
    include(CheckLinkerFlag)
    check_linker_flag(CXX "-fuse-ld=gold;-Wl,--fatal-warnings" BFS_GOLD_WORKS)
    if(BFS_GOLD_WORKS)
        set(CMAKE_EXE_LINKER_FLAGS -fuse-ld=gold)
    endif()
endif()
if(MINGW)
    add_link_options(-static)
endif()

# The installed GoogleTest where there is one, else a pinned release. With no network, name a
# copy of its source: -DFETCHCONTENT_SOURCE_DIR_GOOGLETEST=folder
find_package(GTest 1.11 CONFIG QUIET)
if(NOT GTest_FOUND)
    include(FetchContent)
    set(BUILD_GMOCK OFF CACHE BOOL "")
    set(INSTALL_GTEST OFF CACHE BOOL "")
    set(gtest_force_shared_crt ON CACHE BOOL "")
    FetchContent_Declare(googletest
        GIT_REPOSITORY https://github.com/google/googletest.git
        GIT_TAG v1.15.2
        GIT_SHALLOW ON)
    FetchContent_MakeAvailable(googletest)
endif()
