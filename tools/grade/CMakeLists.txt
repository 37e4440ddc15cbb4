# ./course grade.
add_library(unzip STATIC EXCLUDE_FROM_ALL inflate.cpp)
optimise(unzip 2)

add_library(grading STATIC EXCLUDE_FROM_ALL
    class_reports.cpp folder.cpp marks.cpp names.cpp reports.cpp roster.cpp submission.cpp zip.cpp)
target_link_libraries(grading PUBLIC judge unzip)
compile_together(grading 16)

add_executable(course_grade EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(course_grade PRIVATE grading)
share_headers(course_grade)

add_custom_target(gradescope VERBATIM COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}"
    -DNAME=bfs-course-${PROJECT_VERSION} -P "${CMAKE_CURRENT_SOURCE_DIR}/gradescope/package.cmake")
add_dependencies(gradescope package_source)
