# ./course grade.
add_part(unzip inflate.cpp USES base OPTIMISED 2 ON_DEMAND)
add_part(grading *.cpp EXCEPT inflate|main USES judge unzip ON_DEMAND)
add_program(course_grade main.cpp grading)

add_custom_target(gradescope VERBATIM COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}"
    -DNAME=bfs-course-${PROJECT_VERSION} -P "${CMAKE_CURRENT_SOURCE_DIR}/gradescope/package.cmake")
add_dependencies(gradescope package_source)
