get_property(exercise_lines GLOBAL PROPERTY exercise_lines)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/settings$<CONFIG>.tsv" CONTENT
"source\t${PROJECT_SOURCE_DIR}
build\t${PROJECT_BINARY_DIR}
programs\t${PROJECT_BINARY_DIR}/bin
program_suffix\t${CMAKE_EXECUTABLE_SUFFIX}
config\t$<CONFIG>
cmake\t${CMAKE_COMMAND}
${exercise_lines}")
