add_executable(course check.cpp debug.cpp display.cpp grade.cpp hints.cpp main.cpp progress.cpp
    reports.cpp reset.cpp self_test.cpp start.cpp watch.cpp)
target_link_libraries(course PRIVATE judge)
compile_together(course 16)
