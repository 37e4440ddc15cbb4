set(system $<IF:$<BOOL:${WIN32}>,windows,posix>)

add_library(base STATIC arguments.cpp files.cpp interrupt.cpp parallel.cpp record.cpp terminal.cpp
    text.cpp)
if(WIN32)
    target_sources(base PRIVATE os_windows.cpp)
    # The macros of windows.h must not reach the other files.
    set_source_files_properties(os_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    target_sources(base PRIVATE os_posix.cpp)
endif()
target_link_libraries(base PUBLIC os)
compile_together(base)

add_library(os STATIC os_guards_${system}.cpp)
link_with_answers(os)

add_library(os_text STATIC os_text_${system}.cpp)
target_link_libraries(os_text PRIVATE $<$<PLATFORM_ID:Darwin,CYGWIN>:iconv>)
