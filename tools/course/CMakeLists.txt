add_part(commands *.cpp tutoring/*.cpp EXCEPT main USES where)
# The optimised objects lead, since the linker keeps a template's first copy.
add_executable(course $<TARGET_OBJECTS:literal> $<TARGET_OBJECTS:kinds> main.cpp)
target_link_libraries(course PRIVATE commands)
# Every verdict needs these. Asked for now, they keep a second core busy.
add_dependencies(course runner test_main)
