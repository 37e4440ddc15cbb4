# Every probed copy starts with the text of probe_runtime.h.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS probe_runtime.h)
file(READ probe_runtime.h runtime)
file(CONFIGURE OUTPUT probe_runtime_text.h @ONLY
    CONTENT "constexpr const char* probe_runtime_text = R\"text(@runtime@)text\";\n")

add_part(tutor *.cpp USES judge)
target_include_directories(tutor PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
add_part(where where/*.cpp USES tutor)
