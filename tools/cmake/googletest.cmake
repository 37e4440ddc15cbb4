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
