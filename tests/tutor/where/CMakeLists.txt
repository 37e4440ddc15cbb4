add_course_test(where SOURCES edits_test.cpp hints_test.cpp lines_test.cpp marked_test.cpp
    replays_test.cpp LIBRARIES commands NEEDS course
    FILTER -Marked*:Line.*:All/Replays.* ALSO lines=Line.* replays=All/Replays.*)

# The names of a parameterised suite are only known to the program, so they are worked out here too.
file(GLOB marked_files "${BFS_SHARED}/answers/marked/*.cpp")
foreach(file IN LISTS marked_files)
    get_filename_component(name "${file}" NAME_WLE)
    string(REPLACE . _ case "${name}")
    add_course_entry(marked.${name} test_where Marked/*/${case})
endforeach()
if(NOT marked_files)
    add_course_entry(marked test_where Marked/*)
endif()
