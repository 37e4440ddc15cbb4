add_library(draw_svg STATIC svg.cpp)
target_link_libraries(draw_svg PUBLIC base)
