if(UNIX)
    set(unix_tests setup_test.cpp signals_test.cpp watch_test.cpp)
endif()
add_course_test(commands SOURCES commands_test.cpp ${unix_tests} LIBRARIES judge NEEDS course)
