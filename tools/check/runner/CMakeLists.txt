add_part(literal literal.cpp OPTIMISED 2)

# With an exercise's entry.cpp, this is all that an answer is linked with, under any guards.
add_part(runner counted.cpp heap.cpp main.cpp meter.cpp pool.cpp USES literal os OPTIMISED 2)
# Apart, so that it never sees the C library's declarations of the functions that it replaces.
set_source_files_properties(counted.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(debug_main STATIC EXCLUDE_FROM_ALL debug_main.cpp)
link_with_answers(literal runner debug_main)
