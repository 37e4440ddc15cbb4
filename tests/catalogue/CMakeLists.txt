add_library(catalogue STATIC catalogue.cpp)
target_link_libraries(catalogue PUBLIC base)
target_include_directories(catalogue PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(catalogue PRIVATE "CATALOGUE_FOLDER=\"${CMAKE_CURRENT_SOURCE_DIR}\"")
