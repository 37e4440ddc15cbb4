add_course_test(lessons SOURCES lessons_test.cpp weaver_test.cpp LIBRARIES weave NEEDS course_weave)
add_course_test(site SOURCES site_test.cpp markdown_test.cpp LIBRARIES site_pages NEEDS course_site)
