# glob(VARIABLE MODE FOLDER PATTERN...): file(GLOB) or file(GLOB_RECURSE) inside FOLDER. Unlike
# them, it does not take square brackets in the folder's own path for a pattern.
function(glob variable mode folder)
    string(REGEX REPLACE "[][]" "?" folder "${folder}")
    list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
    if(NOT CMAKE_SCRIPT_MODE_FILE)
        list(PREPEND patterns CONFIGURE_DEPENDS)
    endif()
    file(${mode} found ${patterns})
    set(${variable} "${found}" PARENT_SCOPE)
endfunction()
