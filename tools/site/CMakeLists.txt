add_library(site_pages STATIC
    contracts.cpp lessons.cpp mistakes.cpp navigation.cpp pages.cpp search_index.cpp staging.cpp)
target_link_libraries(site_pages PUBLIC project markdown draw_svg catalogue)
compile_together(site_pages 8)

add_executable(course_site main.cpp)
target_link_libraries(course_site PRIVATE site_pages)
share_headers(course_site)
add_custom_target(docs COMMAND course_site VERBATIM
    COMMENT "Building the site: ${PROJECT_BINARY_DIR}/docs/html/index.html")

# The weaver runs the examples and the references, and what it makes is committed. So a learner
# never builds it, and can experiment with an example without breaking the site.
glob(weave_sources GLOB "${CMAKE_CURRENT_SOURCE_DIR}" weave/*.cpp figures/*.cpp)
list(FILTER weave_sources EXCLUDE REGEX "/(main|probe_copy)\\.cpp$")
add_library(weave STATIC EXCLUDE_FROM_ALL ${weave_sources})
target_link_libraries(weave PUBLIC site_pages recorder)
share_headers(weave)
target_include_directories(weave PRIVATE "${PROJECT_SOURCE_DIR}/steps")
add_subdirectory(figures/cases)

add_executable(course_weave EXCLUDE_FROM_ALL weave/main.cpp)
target_link_libraries(course_weave PRIVATE weave)
share_headers(course_weave)

add_executable(probe_copy EXCLUDE_FROM_ALL weave/probe_copy.cpp)
target_link_libraries(probe_copy PRIVATE recorder)
share_headers(probe_copy)

# The weaver gets each lesson's references, its example, and a copy of that which records its run.
glob(examples GLOB "${PROJECT_SOURCE_DIR}/steps" */example.cpp)
foreach(example IN LISTS examples)
    get_filename_component(lesson "${example}" DIRECTORY)
    get_filename_component(folder "${lesson}" NAME)
    string(REGEX REPLACE "^0*([0-9]+)_.*" "\\1" name "${folder}")

    glob(references GLOB "${PROJECT_SOURCE_DIR}/solutions/${folder}" *.cpp)
    set_source_files_properties(${references} PROPERTIES INCLUDE_DIRECTORIES "${lesson}")
    target_sources(weave PRIVATE ${references})

    set(copy recorded_example_${name})
    add_custom_command(OUTPUT ${copy}.cpp DEPENDS probe_copy "${example}" VERBATIM
        COMMAND probe_copy "${example}" "${CMAKE_CURRENT_BINARY_DIR}/${copy}.cpp" recording)
    add_executable(${copy} EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/${copy}.cpp")
    target_compile_options(${copy} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
    add_dependencies(course_weave example_${name} ${copy})
endforeach()

# It also runs ./course trace on each slip.
glob(slips GLOB "${PROJECT_SOURCE_DIR}/docs/slips" *.cpp)
foreach(slip IN LISTS slips)
    get_filename_component(exercise "${slip}" NAME_WE)
    add_dependencies(course_weave course ${exercise}_tutor)
endforeach()
