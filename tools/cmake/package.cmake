# The target package_source: the course as a .tar.gz in the build folder.
set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME "bfs-course-${PROJECT_VERSION}")
set(CPACK_VERBATIM_VARIABLES ON)

# CPack matches whole paths, so each pattern starts with the folder that it is about.
function(leave_out folder pattern)
    string(REGEX REPLACE "[][\\\\^$.|?*+()]" "\\\\\\0" folder "${folder}")
    set(CPACK_SOURCE_IGNORE_FILES ${CPACK_SOURCE_IGNORE_FILES} "^${folder}${pattern}(/|$)" PARENT_SCOPE)
endfunction()
leave_out("${PROJECT_SOURCE_DIR}" "/(build|\\.git|\\.backups|\\.cache|\\.idea|\\.vs|CMakeUserPresets\\.json)")
leave_out("${PROJECT_SOURCE_DIR}" "/(.*/)?node_modules")
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    leave_out("${PROJECT_BINARY_DIR}" "")
endif()
include(CPack)
