# Each step's CMakeLists.txt begins by including this.
if(NOT COMMAND add_exercise)
    get_filename_component(top "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
    message(FATAL_ERROR "A step cannot be built on its own. Run these in the course's top folder:\n"
        "  cd \"${top}\"\n  cmake -S . -B build\n  ctest --test-dir build\n")
endif()
