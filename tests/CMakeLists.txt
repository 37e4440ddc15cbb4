include_directories(.)

add_part(course_test_main main.cpp USES base GTest::gtest)

# add_course_entry(NAME PROGRAM FILTER): ctest runs the cases that FILTER picks as course.NAME.
function(add_course_entry name program filter)
    add_test(NAME course.${name} COMMAND ${program} --gtest_filter=${filter})
    set_tests_properties(course.${name} PROPERTIES TIMEOUT 1800 SKIP_RETURN_CODE 77)
endfunction()

# add_course_test(NAME SOURCES ... [LIBRARIES ...] [NEEDS targets...] [FILTER filter] [ALSO name=filter...]):
# a GoogleTest program that ctest runs as course.NAME. ALSO makes further entries, for cases that
# are slow or may be skipped. SHARED_FOLDER is BFS_SHARED, which may be empty.
function(add_course_test name)
    cmake_parse_arguments(arg "" FILTER "SOURCES;LIBRARIES;NEEDS;ALSO" ${ARGN})
    add_executable(test_${name} ${arg_SOURCES})
    target_link_libraries(test_${name} PRIVATE ${arg_LIBRARIES} course_test_main)
    target_compile_definitions(test_${name} PRIVATE "SHARED_FOLDER=\"${BFS_SHARED}\"")
    compile_together(test_${name})
    if(arg_NEEDS)
        add_dependencies(test_${name} ${arg_NEEDS})
    endif()
    if(NOT arg_FILTER)
        set(arg_FILTER *)
    endif()
    foreach(entry IN LISTS arg_ALSO ITEMS ${name}=${arg_FILTER})
        string(REPLACE = ";" entry "${entry}")
        list(POP_FRONT entry entry_name)
        add_course_entry(${entry_name} test_${name} ${entry})
    endforeach()
endfunction()

# Some of the course's own code is tested under the sanitizers. Where they are broken a program may
# hang before it starts, so this has a time limit.
if(BFS_SANITIZERS AND NOT MSVC AND NOT CMAKE_CROSSCOMPILING AND NOT DEFINED sanitizers_work)
    set(trial "${CMAKE_CURRENT_BINARY_DIR}/sanitized")
    file(WRITE "${trial}.cpp" "#include <cstdlib>\nint main() { std::_Exit(0); }\n")
    try_compile(built "${trial}.dir" "${trial}.cpp" COPY_FILE "${trial}"
        COMPILE_DEFINITIONS -fsanitize=address,undefined LINK_OPTIONS -fsanitize=address,undefined)
    execute_process(COMMAND "${trial}" TIMEOUT 10 RESULT_VARIABLE status ERROR_QUIET)
    string(COMPARE EQUAL "${status}" 0 works)
    set(sanitizers_work ${works} CACHE INTERNAL "")
endif()

add_subdirectory(faster)
add_subdirectory(benchmarks)
add_subdirectory(site)
add_subdirectory(read)
add_subdirectory(grade)
add_subdirectory(check)
add_subdirectory(course)
add_subdirectory(tutor)
