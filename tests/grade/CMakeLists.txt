add_course_test(grade SOURCES command_test.cpp files_test.cpp LIBRARIES grading draw_wave NEEDS course_grade)
add_course_test(compile_errors SOURCES ../check/compile_errors_test.cpp LIBRARIES judge
    NEEDS runner count_groups_entry depths_entry)
