# The readers are compiled a second time here, under the sanitizers where those work.
get_target_property(reader_files readers SOURCES)
add_course_test(readers SOURCES maze_test.cpp network_test.cpp property_test.cpp ${reader_files}
    LIBRARIES base os_text)
if(sanitizers_work)
    set(checks -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(test_readers PRIVATE ${checks} -D_GLIBCXX_ASSERTIONS)
    target_link_options(test_readers PRIVATE ${checks})
endif()

add_course_test(explore SOURCES explore_test.cpp NEEDS course_explore
    FILTER -PublicData.* ALSO public_data=PublicData.*)
