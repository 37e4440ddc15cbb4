add_part(checker *.cpp ../runner/client.cpp ../runner/crash.cpp EXCEPT test_.* USES base literal)

# All that NAME_test links. Under a debugger its main() is left out.
add_part(test_program test_program.cpp USES base literal GTest::gtest)
add_library(test_main STATIC test_main.cpp)
target_link_libraries(test_main PUBLIC test_program)
