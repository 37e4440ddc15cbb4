# The top rung once more, as it compiles where there are no vector instructions.
add_library(rung_without_vectors OBJECT "${PROJECT_SOURCE_DIR}/solutions/faster/6_vector_read.cpp")
target_compile_definitions(rung_without_vectors PRIVATE BFS_NO_VECTORS shortest_path=without_vectors)
optimise(rung_without_vectors 2)

add_library(heap_meter OBJECT heap_meter.cpp)
target_include_directories(heap_meter PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
optimise(heap_meter 2)

add_course_test(faster SOURCES ladder_test.cpp LIBRARIES ladder rung_without_vectors heap_meter)
optimise(test_faster 1)

add_course_test(race SOURCES race_test.cpp "${PROJECT_SOURCE_DIR}/tools/race/chart.cpp"
    LIBRARIES ladder NEEDS course_race)
