add_library(literal STATIC literal.cpp)
optimise(literal 2)
link_with_answers(literal)

# With an exercise's entry.cpp, this is all that an answer is linked with, under any guards.
add_library(runner STATIC heap.cpp main.cpp meter.cpp pool.cpp)
target_link_libraries(runner PUBLIC literal os)
optimise(runner 2)
compile_together(runner)
link_with_answers(runner)

# Apart, so that it never sees the C library's declarations of the functions that it replaces.
target_sources(runner PRIVATE counted.cpp)
set_source_files_properties(counted.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
