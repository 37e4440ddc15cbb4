add_library(project STATIC project.cpp)
target_link_libraries(project PUBLIC base)
target_compile_definitions(project PRIVATE "SETTINGS_FILE=\"${PROJECT_BINARY_DIR}/settings$<CONFIG>.tsv\"")
compile_together(project 8)
