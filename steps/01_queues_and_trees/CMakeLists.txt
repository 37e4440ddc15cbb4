include(../../tools/cmake/step.cmake)
add_example()
add_exercise(level_order)
add_exercise(depths)
