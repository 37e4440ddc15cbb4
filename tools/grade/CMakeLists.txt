# ./course grade. Only this needs libarchive, which is looked for as it is compiled, and so never by
# a learner's build. Homebrew keeps it off the usual paths.
add_part(grading *.cpp EXCEPT main USES judge archive ON_DEMAND)
if(APPLE)
    target_include_directories(grading SYSTEM PRIVATE /opt/homebrew/opt/libarchive/include /usr/local/opt/libarchive/include)
    target_link_directories(grading PUBLIC /opt/homebrew/opt/libarchive/lib /usr/local/opt/libarchive/lib)
endif()
add_program(course_grade main.cpp grading)

set(BFS_GRADED_STEPS "" CACHE STRING "The steps that the Gradescope autograder marks, such as 1;2. Empty for all")
add_custom_target(gradescope VERBATIM COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}"
    -DNAME=bfs-course-${PROJECT_VERSION} "-DSTEPS=$<JOIN:${BFS_GRADED_STEPS},$<COMMA>>"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/gradescope/package.cmake")
add_dependencies(gradescope package_source)
