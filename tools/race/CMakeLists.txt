# The reference shortest_path and every file in solutions/faster, each under a name of its own.
glob(rung_files GLOB "${PROJECT_SOURCE_DIR}/solutions/faster" *.cpp)
list(PREPEND rung_files "${PROJECT_SOURCE_DIR}/solutions/06_grids/shortest_path.cpp")
foreach(file IN LISTS rung_files)
    get_filename_component(name "${file}" NAME_WE)
    string(REPLACE shortest_path reference name "${name}")
    set_source_files_properties("${file}" PROPERTIES COMPILE_DEFINITIONS shortest_path=rung_${name})
    string(APPEND declarations "int rung_${name}(const race::Grid&);\n")
    string(APPEND entries "{\"${name}\", rung_${name}}, ")
endforeach()
configure_file(ladder.cpp.in ladder.cpp @ONLY)

add_library(ladder STATIC EXCLUDE_FROM_ALL ${rung_files} "${CMAKE_CURRENT_BINARY_DIR}/ladder.cpp" mazes.cpp)
target_include_directories(ladder PRIVATE "${PROJECT_SOURCE_DIR}/steps/06_grids")
target_link_libraries(ladder PUBLIC kinds)
optimise(ladder 2)

# The main() of the learner's own program.
add_part(race_timer timer_main.cpp USES base ON_DEMAND)

add_program(course_race "chart.cpp;learner.cpp;main.cpp" judge ladder readers)
target_compile_definitions(course_race PRIVATE "TIMER_LIBRARY=\"$<TARGET_FILE:race_timer>\""
    "BASE_LIBRARY=\"$<TARGET_FILE:base>\"")
compile_together(course_race)
add_dependencies(course_race race_timer)
