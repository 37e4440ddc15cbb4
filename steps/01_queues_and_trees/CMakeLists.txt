include(../../tools/cmake/step.cmake)
add_example()
add_exercise(level_order SHAPE trees)
add_exercise(depths SHAPE trees)
