# What a step's CMakeLists.txt calls.

# add_example(): the step's example.cpp becomes the program example_N.
function(add_example)
    get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    string(REGEX MATCH "[1-9][0-9]*" step "${folder}")
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/example.cpp")
        add_executable(example_${step} example.cpp)
    endif()
endfunction()

# add_exercise(NAME [CHALLENGE]): the one place where an exercise is listed.
function(add_exercise name)
    get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    set_property(GLOBAL APPEND_STRING PROPERTY exercise_lines "exercise\t${folder}\t${name}\t${ARGN}\n")
endfunction()
