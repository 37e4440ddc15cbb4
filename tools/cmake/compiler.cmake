# How the course's own code is compiled. The flags for answers are in tools/check/judge/toolchain.cpp.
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
if(MINGW)
    add_link_options(-static)
endif()

# Without a build type nothing is optimised, which gives the quickest first verdict. This
# optimises a target whose running time matters. MSVC follows the configuration instead.
function(optimise target level)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -O${level})
    endif()
endfunction()

# compile_together(TARGET [BATCH]): compiles a target's files as one, or BATCH at a time, so that
# the standard headers are read less often.
function(compile_together target)
    share_headers(${target})
    list(APPEND ARGN 0)
    list(GET ARGN 0 batch)
    if(BFS_UNITY)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${batch})
    endif()
endfunction()

# For a library that the judge itself links with an answer. build.cmake watches over lib/.
function(link_with_answers target)
    set_target_properties(${target} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
endfunction()
