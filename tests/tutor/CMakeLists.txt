# The reader is compiled a second time here, under the sanitizers where those work.
set(reader_files tutor/code.cpp tutor/declarations.cpp tutor/reader.cpp read/tokens.cpp)
list(TRANSFORM reader_files PREPEND "${PROJECT_SOURCE_DIR}/tools/")
add_course_test(code_reader SOURCES reader_test.cpp ${reader_files})
if(sanitizers_work)
    set(checks -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(test_code_reader PRIVATE ${checks} -D_GLIBCXX_ASSERTIONS)
    target_link_options(test_code_reader PRIVATE ${checks})
endif()

set(styles "${CMAKE_CURRENT_SOURCE_DIR}/styles.cpp.txt")
set(recording "${CMAKE_CURRENT_BINARY_DIR}/styles.recording")
add_custom_command(OUTPUT probed_styles.cpp DEPENDS probe_copy "${styles}" VERBATIM
    COMMAND probe_copy "${styles}" probed_styles.cpp "${recording}")
add_executable(probed_styles probed_styles.cpp)
target_compile_options(probed_styles PRIVATE ${checks} $<IF:$<BOOL:${MSVC}>,/w,-w>)
target_link_options(probed_styles PRIVATE ${checks})
add_course_test(recorder SOURCES recorder_test.cpp LIBRARIES tutor NEEDS probed_styles)
target_compile_definitions(test_recorder PRIVATE "RECORDING=\"${recording}\"")

add_course_test(tutoring SOURCES commands_test.cpp own_programs_test.cpp LIBRARIES judge NEEDS course
    FILTER -Debug.*:Own* ALSO debugger=Debug.* own_programs=Own*)

add_subdirectory(where)
