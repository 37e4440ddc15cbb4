# For build.cmake: removes from a build folder whatever would mislead the build tool.

function(cached name variable)
    file(STRINGS "${BUILD}/CMakeCache.txt" line REGEX "^${name}:" ENCODING UTF-8)
    string(REGEX REPLACE "^[^=]*=" "" value "${line}")
    set(${variable} "${value}" PARENT_SCOPE)
endfunction()

# Whether the folder was configured here, and with the compiler that CXX names now.
function(is_own_cache variable)
    set(${variable} FALSE PARENT_SCOPE)
    if(NOT EXISTS "${BUILD}/CMakeCache.txt")
        return()
    endif()
    cached(CMAKE_CACHEFILE_DIR made_in)
    get_filename_component(made_in "${made_in}" REALPATH)
    get_filename_component(here "${BUILD}" REALPATH)
    string(TOLOWER "${made_in}" made_in) # CMake may change the case of a drive letter.
    string(TOLOWER "${here}" here)
    if(NOT made_in STREQUAL here)
        return()
    endif()
    cached(BFS_CXX_VARIABLE compiler_then)
    if(NOT "$ENV{CXX}" STREQUAL "" AND NOT "$ENV{CXX}" STREQUAL "${compiler_then}")
        message("CXX is now $ENV{CXX}, so the course is being built again with it.")
        return()
    endif()
    set(${variable} TRUE PARENT_SCOPE)
endfunction()

function(mend_build_folder must_configure)
    is_own_cache(is_own)
    if(NOT is_own)
        if(EXISTS "${BUILD}/CMakeCache.txt")
            file(REMOVE_RECURSE "${BUILD}/selftest") # It has the same old place or compiler.
        endif()
        foreach(part CMakeCache.txt CMakeFiles CTestTestfile.cmake bin lib stamps steps tools _deps)
            if(NOT EXISTS "${BUILD}/CMakeLists.txt") # Never in the course's own folder.
                file(REMOVE_RECURSE "${BUILD}/${part}")
            endif()
        endforeach()
    endif()

    # A killed compiler or a full disk can leave part of a file, which then looks up to date.
    glob(outputs GLOB_RECURSE "${BUILD}" bin/* lib/* tools/*.o tools/*.obj tools/*.a tools/*.lib
        steps/*.o steps/*.obj tests/*.o tests/*.obj)
    foreach(output IN LISTS outputs)
        file(SIZE "${output}" size)
        if(size EQUAL 0 OR (EXISTS "${unfinished}" AND "${output}" IS_NEWER_THAN "${unfinished}"))
            file(REMOVE "${output}")
        endif()
    endforeach()
    if(NOT EXISTS "${BUILD}/CMakeFiles/cmake.check_cache" OR NOT EXISTS "${BUILD}/CTestTestfile.cmake")
        file(REMOVE_RECURSE "${BUILD}/CMakeFiles")
    endif()

    glob(settings GLOB "${BUILD}" settings*.tsv)
    foreach(file IN LISTS settings)
        file(STRINGS "${file}" ending REGEX "^end$")
        if(NOT ending)
            set(settings "")
        endif()
    endforeach()
    if(EXISTS "${unfinished}" OR NOT settings OR NOT EXISTS "${BUILD}/CMakeFiles" OR NOT EXISTS "${BUILD}/bin"
            OR NOT EXISTS "${BUILD}/lib")
        set(${must_configure} TRUE PARENT_SCOPE)
    endif()
endfunction()
