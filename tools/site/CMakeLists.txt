add_part(site_pages *.cpp EXCEPT main USES judge ON_DEMAND)
add_program(course_site main.cpp site_pages)
set_target_properties(course_site PROPERTIES EXCLUDE_FROM_ALL OFF)
add_custom_target(docs COMMAND course_site VERBATIM
    COMMENT "Building the site: ${PROJECT_BINARY_DIR}/docs/html/index.html")

# The weaver runs the examples and the references, and what it makes is committed. So a learner
# never builds it, and can experiment with an example without breaking the site.
add_part(weave weave/*.cpp figures/*.cpp EXCEPT main|probe_copy USES site_pages tutor ON_DEMAND)
target_include_directories(weave PRIVATE "${PROJECT_SOURCE_DIR}/steps" "${PROJECT_SOURCE_DIR}/steps/06_grids")
target_sources(weave PRIVATE ../../solutions/06_grids/open_neighbors.cpp ../../solutions/06_grids/shortest_path.cpp)
add_program(course_weave weave/main.cpp weave)
add_program(probe_copy weave/probe_copy.cpp tutor)
add_dependencies(course_weave course)

# The weaver gets each lesson's example, and a copy of that which records its run.
glob(examples GLOB "${PROJECT_SOURCE_DIR}/steps" */example.cpp)
foreach(example IN LISTS examples)
    get_filename_component(lesson "${example}" DIRECTORY)
    get_filename_component(folder "${lesson}" NAME)
    string(REGEX REPLACE "^0*([0-9]+)_.*" "\\1" name "${folder}")

    set(copy recorded_example_${name})
    add_custom_command(OUTPUT ${copy}.cpp DEPENDS probe_copy "${example}" VERBATIM
        COMMAND probe_copy "${example}" "${CMAKE_CURRENT_BINARY_DIR}/${copy}.cpp" recording)
    add_executable(${copy} EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/${copy}.cpp")
    target_compile_options(${copy} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
    add_dependencies(course_weave example_${name} ${copy})
endforeach()

glob(programs GLOB "${PROJECT_SOURCE_DIR}/docs/programs" *.cpp)
foreach(program IN LISTS programs)
    cmake_path(GET program STEM name)
    add_executable(example_${name} EXCLUDE_FROM_ALL "${program}")
    add_dependencies(course_weave example_${name})
endforeach()
