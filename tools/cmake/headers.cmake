# The standard headers are most of what the compiler reads, so they are compiled once for the whole
# course. GoogleTest's are left out: GCC would instantiate its templates again for every file.
# Examples and answers never use this: they must stand on their own.

# share_headers(TARGET): the target uses them, unless it turns out to have flags of its own.
function(share_headers target)
    set_property(GLOBAL APPEND PROPERTY header_sharers ${target})
endfunction()

# Called once every target is known. A compiler cache does better without.
function(precompile_shared_headers)
    if(MSVC OR NOT BFS_UNITY OR CMAKE_CXX_COMPILER_LAUNCHER)
        return()
    endif()
    file(CONFIGURE OUTPUT shared_headers.cpp CONTENT "")
    add_library(shared_headers STATIC "${PROJECT_BINARY_DIR}/shared_headers.cpp")
    target_precompile_headers(shared_headers PRIVATE <algorithm> <atomic> <chrono> <condition_variable>
        <filesystem> <fstream> <functional> <iostream> <map> <mutex> <optional> <sstream> <thread>)
    get_target_property(usual_options shared_headers COMPILE_OPTIONS)

    get_property(targets GLOBAL PROPERTY header_sharers)
    list(REMOVE_DUPLICATES targets)
    foreach(target IN LISTS targets)
        get_target_property(options ${target} COMPILE_OPTIONS)
        if(options STREQUAL usual_options)
            target_precompile_headers(${target} REUSE_FROM shared_headers)
        endif()
    endforeach()
endfunction()
