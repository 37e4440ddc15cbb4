# What the folders of tools/ and tests/ use to make their targets.

# add_floor(FOLDER...): adds these folders of tools/ as the next floor up. A floor can include its
# own headers and those below, and no others, because each is reached only through a one-line header
# in the build folder.
function(add_floor first)
    get_filename_component(name "${first}" NAME)
    set(headers "${PROJECT_BINARY_DIR}/floors/${name}")
    foreach(folder IN LISTS ARGV)
        glob(found GLOB_RECURSE "${PROJECT_SOURCE_DIR}/tools/${folder}" *.h)
        foreach(header IN LISTS found)
            file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}/tools" "${header}")
            string(REGEX REPLACE "^check/" "" path "${path}") # Its parts go by their own names.
            file(CONFIGURE OUTPUT "${headers}/${path}" CONTENT "#include \"@header@\"\n" @ONLY)
        endforeach()
    endforeach()
    include_directories("${headers}")
    foreach(folder IN LISTS ARGV)
        if(EXISTS "${PROJECT_SOURCE_DIR}/tools/${folder}/CMakeLists.txt")
            add_subdirectory(tools/${folder})
        endif()
    endforeach()
endfunction()

# add_part(TARGET PATTERN... [EXCEPT regex] [USES library...] [OPTIMISED level] [ON_DEMAND]): a
# library of the files here that match. They are compiled as one, so that headers are read once.
function(add_part target)
    cmake_parse_arguments(arg ON_DEMAND "EXCEPT;OPTIMISED" USES ${ARGN})
    glob(files GLOB "${CMAKE_CURRENT_SOURCE_DIR}" ${arg_UNPARSED_ARGUMENTS})
    list(FILTER files EXCLUDE REGEX "/(${arg_EXCEPT})\\.cpp$")
    add_library(${target} STATIC ${files})
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ${arg_ON_DEMAND})
    target_link_libraries(${target} PUBLIC ${arg_USES})
    if(arg_OPTIMISED)
        optimise(${target} ${arg_OPTIMISED})
    endif()
    compile_together(${target})
endfunction()

# add_program(TARGET SOURCE LIBRARY...): one that is built when it is first wanted.
function(add_program target source)
    add_executable(${target} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${target} PRIVATE ${ARGN})
    share_headers(${target})
endfunction()

# Without a build type nothing is optimised, which gives the quickest first verdict. This
# optimises a target whose running time matters. MSVC follows the configuration instead.
function(optimise target level)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -O${level})
    endif()
endfunction()

function(compile_together target)
    share_headers(${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BFS_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# For a library that the judge itself links with an answer. mend.cmake watches over lib/.
function(link_with_answers)
    set_target_properties(${ARGV} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
endfunction()

# The standard headers are most of what the compiler reads, so they are compiled once for the whole
# course. GoogleTest's are left out: GCC would instantiate its templates again for every file.
# Examples and answers never use this: they must stand on their own.

# share_headers(TARGET): the target uses them, unless it turns out to have flags of its own.
function(share_headers target)
    set_property(GLOBAL APPEND PROPERTY header_sharers ${target})
endfunction()

# Called once every target is known. A compiler cache does better without.
function(precompile_shared_headers)
    if(MSVC OR NOT BFS_UNITY OR CMAKE_CXX_COMPILER_LAUNCHER)
        return()
    endif()
    file(CONFIGURE OUTPUT shared_headers.cpp CONTENT "")
    add_library(shared_headers STATIC "${PROJECT_BINARY_DIR}/shared_headers.cpp")
    target_precompile_headers(shared_headers PRIVATE <algorithm> <atomic> <chrono> <condition_variable>
        <filesystem> <fstream> <functional> <iostream> <map> <mutex> <optional> <sstream> <thread>)
    get_target_property(usual_options shared_headers COMPILE_OPTIONS)

    get_property(targets GLOBAL PROPERTY header_sharers)
    list(REMOVE_DUPLICATES targets)
    foreach(target IN LISTS targets)
        get_target_property(options ${target} COMPILE_OPTIONS)
        if(options STREQUAL usual_options)
            target_precompile_headers(${target} REUSE_FROM shared_headers)
        endif()
    endforeach()
endfunction()
