# ./course maze, network and ladder.
set(references 03_routes/shortest_route 05_hidden_graphs/word_ladder 06_grids/shortest_path)
add_library(explore STATIC
    ladder.cpp learner.cpp maze.cpp network.cpp report.cpp request.cpp wave.cpp)
foreach(reference IN LISTS references)
    get_filename_component(step "${reference}" DIRECTORY)
    set(file "${PROJECT_SOURCE_DIR}/solutions/${reference}.cpp")
    target_sources(explore PRIVATE "${file}")
    set_source_files_properties("${file}" PROPERTIES INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/steps/${step}")
endforeach()
target_include_directories(explore PRIVATE "${PROJECT_SOURCE_DIR}/steps")
target_link_libraries(explore PUBLIC draw_wave judge readers)
optimise(explore 2)
compile_together(explore 8)

add_executable(course_explore main.cpp)
target_link_libraries(course_explore PRIVATE explore)
share_headers(course_explore)
