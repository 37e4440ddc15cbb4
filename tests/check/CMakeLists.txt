add_executable(test_catalogue catalogue_test.cpp)
target_link_libraries(test_catalogue PRIVATE commands GTest::gtest)
share_headers(test_catalogue)
get_property(paths GLOBAL PROPERTY exercise_paths)
foreach(path IN LISTS paths)
    cmake_path(GET path FILENAME name)
    string(REGEX REPLACE "^0*([0-9]+)_.*" "step\\1" group "${path}")
    string(REGEX REPLACE "/.*" "" group "${group}")
    foreach(kind right mistakes)
        add_course_entry(${kind}.${name} test_catalogue ${kind}_${name}.*)
        set_tests_properties(course.${kind}.${name} PROPERTIES LABELS ${group})
    endforeach()
endforeach()

add_course_test(verdicts SOURCES leftovers_test.cpp prelude_test.cpp records_test.cpp skeletons_test.cpp
    verdicts_test.cpp LIBRARIES commands FILTER -SharedAnswers.*:Pristine.*:Leftovers.*
    ALSO shared_answers=SharedAnswers.* pristine=Pristine.* leftovers=Leftovers.*)
add_course_test(inputs SOURCES inputs_test.cpp limits_test.cpp literal_test.cpp LIBRARIES judge)
if(UNIX)
    add_course_test(machines SOURCES machines_test.cpp LIBRARIES judge NEEDS course
        FILTER Machine.* ALSO other_compilers=OtherCompiler.*)
endif()
