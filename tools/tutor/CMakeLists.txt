# Every probed copy starts with the text of probe_runtime.h.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS probe_runtime.h)
file(READ probe_runtime.h runtime)
file(CONFIGURE OUTPUT probe_runtime_text.h @ONLY
    CONTENT "constexpr const char* probe_runtime_text = R\"text(@runtime@)text\";\n")

add_part(tutor *.cpp USES judge)
target_include_directories(tutor PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
add_part(where where/*.cpp USES tutor)

# The ids of the shared mistakes become names in C++, so that one which is not known fails the build.
glob(catalogue GLOB "${PROJECT_SOURCE_DIR}/docs/mistakes" *.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue})
foreach(file IN LISTS catalogue)
    file(READ "${file}" text)
    string(REGEX MATCHALL "\nmistake [a-z_]+" found "${text}")
    list(TRANSFORM found REPLACE "\nmistake (.+)" "inline constexpr auto \\1 = \"\\1\"")
    list(JOIN found ";\n" found)
    if(found)
        string(APPEND ids "${found};\n")
    endif()
endforeach()
file(CONFIGURE OUTPUT mistake_ids.h CONTENT "#pragma once\nnamespace mistake {\n@ids@}\n" @ONLY)
target_include_directories(where PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")
