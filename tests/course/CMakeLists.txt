# add_exercise() gives ctest this program's suites, two for each exercise.
add_executable(test_catalogue catalogue_test.cpp)
target_link_libraries(test_catalogue PRIVATE judge catalogue GTest::gtest)

add_course_test(verdicts SOURCES verdicts_test.cpp LIBRARIES judge catalogue)
add_course_test(commands SOURCES commands_test.cpp $<$<BOOL:${UNIX}>:watch_test.cpp> LIBRARIES judge NEEDS course)
