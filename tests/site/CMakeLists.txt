add_course_test(lessons SOURCES claims_test.cpp lessons_test.cpp markdown_test.cpp weaver_test.cpp
    LIBRARIES weave NEEDS course_weave)

# All of these need Doxygen.
add_course_test(site SOURCES site_test.cpp LIBRARIES site_pages NEEDS course_site)
